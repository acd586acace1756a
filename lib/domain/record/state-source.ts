// Resolved state as a source, so that an action can rest on it.
import type { JsonObject } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import type { DurableRecord, Entry } from "@/lib/contracts/record";
import type { PublishSource } from "@/lib/contracts/source";
import { dayOf, endOfDay } from "../grounding/dates";
import { canonicalJson } from "../json/canonical-json";
import { keyOf } from "../json/digest";
import type { Instant } from "../obligation/obligation";
import { resolveState, type Resolved } from "./resolve-state";
import type { View } from "./state-ref";

function factOf({ record, standing, caveats }: Entry): JsonObject {
  const { id, contract, form, speaker, terms, period, starts, ends } = record;
  // A check compares numbers, so one that a double can hold is given as a number. A party's id or a name never is.
  const valueOf = ({ value, type }: DurableRecord["terms"][number]): string | number =>
    type === "number" && String(Number(value)) === value ? Number(value) : value;
  return {
    id,
    contract: contract.name,
    form,
    standing,
    caveats,
    speaker: speaker.id,
    fields: Object.fromEntries(terms.map((term) => [term.field, valueOf(term)])),
    units: Object.fromEntries(terms.flatMap(({ field, unit }) => (unit === null ? [] : [[field, unit]]))),
    period,
    starts,
    ends,
  };
}

export const resolveNow = (records: readonly DurableRecord[], view: View, now: Instant): Resolved =>
  resolveState(records, { ...view, on: dayOf(now), knownAt: Infinity });

/** The history only grows and time only passes, so no version ever comes back. */
export const versionOf = ({ history }: Resolved): string =>
  keyOf(history.map(({ record, standing }) => record.id + standing).join());

/** Notes and what no longer stands are apart, so that a check over `records` cannot take them for commitments. */
export function publicationOf(resolved: Resolved): Omit<PublishSource, "ref"> {
  const { entries, conflicts } = resolved;
  const factsOf = (kept: Entry[]): JsonObject => ({
    records: kept
      .filter(({ record, standing }) => standing === "current" && record.kind !== "note")
      .map(factOf),
    notes: kept
      .filter(({ record, standing }) => standing === "current" && record.kind === "note")
      .map(factOf),
    ended: kept.filter(({ standing }) => standing !== "current").map(factOf),
    conflicts: conflicts.length,
  });
  let seen = entries.length;
  while (new TextEncoder().encode(canonicalJson(factsOf(entries.slice(0, seen)))).length > LIMITS.factsBytes)
    seen = Math.floor(seen * 0.7);
  const coverage =
    seen === entries.length
      ? { status: "complete" as const }
      : { status: "partial" as const, seen, expected: entries.length };
  return { version: versionOf(resolved), coverage, facts: factsOf(entries.slice(0, seen)) };
}

/** When the date alone will next change it; null if it will not. */
export function nextChangeAt({ history }: Resolved, now: Instant): Instant | null {
  const moments = history.flatMap(({ record: { starts, ends } }) => [
    Date.parse(starts),
    ...(ends === null ? [] : [endOfDay(ends)]),
  ]);
  return moments.filter((moment) => moment > now).sort((a, b) => a - b)[0] ?? null;
}
