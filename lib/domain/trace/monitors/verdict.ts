import { isJsonObject, type Json } from "@/lib/contracts/json";
import type { Objection } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import type { Outcome } from "../../config/language";
import { canonicalJson } from "../../json/canonical-json";
import { shorten } from "../../text/phrases";
import type { Order, Placed } from "../order";
import type { Compiled } from "../properties";

export interface Scene extends Order {
  /** Its `completed` event; undefined if it is unfinished. */
  end: Placed | undefined;
  /** False once a property has made too many comparisons in this trace. */
  spend: () => boolean;
}

/** Given a trace, gives the judge of each event that the property's `when` may match. */
export type Monitor = (compiled: Compiled, scene: Scene) => (placed: Placed) => Objection | null;

function objection(
  status: Objection["status"],
): (reason: string, ...events: (Placed | undefined)[]) => Objection {
  return (reason, ...events) => ({ status, reason, events: events.flatMap((each) => each?.event.id ?? []) });
}

export const violation = objection("fail");
export const doubt = objection("unknown");

export const TOO_COSTLY = doubt(
  `It would compare more than ${TRACE_LIMITS.comparisons.toLocaleString("en")} pairs of events.`,
);

/** Equal for two events whose values at these paths are; or the first path that is missing. */
export function keyOf({ event }: Placed, paths: readonly string[]): { key: string } | { missing: string } {
  const values = paths.map((path) =>
    path.split(".").reduce<Json | undefined>((within, step) => {
      if (Array.isArray(within)) return within[Number(step)];
      return isJsonObject(within) && Object.hasOwn(within, step) ? within[step] : undefined;
    }, event as Json),
  );
  const missing = paths.find((_, index) => (values[index] ?? null) === null);
  return missing === undefined ? { key: canonicalJson(values) } : { missing };
}

export interface Partner {
  placed: Placed;
  /** Why it may not be one after all; null if it certainly is. */
  unsure: string | null;
}

/** The events that meet a condition or may do so, for each key, in order of rank. */
export function partnersBy(
  events: readonly Placed[],
  meets: (placed: Placed) => Outcome<boolean>,
  paths: readonly string[],
): (key: string) => Partner[][] {
  const byKey = new Map<string, Partner[]>();
  const keyless: Partner[] = [];
  for (const placed of events) {
    const met = meets(placed);
    if (met.error === undefined && !met.value) continue;
    const { id } = placed.event;
    const found = keyOf(placed, paths);
    if ("missing" in found) {
      keyless.push({ placed, unsure: `${id} has no ${found.missing}` });
      continue;
    }
    const partners = byKey.get(found.key) ?? [];
    partners.push({
      placed,
      unsure: met.error === undefined ? null : `the condition errors on ${id}: ${met.error}`,
    });
    byKey.set(found.key, partners);
  }
  return (key) => [byKey.get(key) ?? [], keyless];
}

export const timeOf = ({ event }: Placed): number | undefined =>
  event.at === undefined ? undefined : Date.parse(event.at);

/** A chat log's events have ids that are not in its file, so an id alone would not find one. */
export function nameOf({ event: { id, type, operation } }: Placed): string {
  return `${id} (${type}${typeof operation === "string" ? ` ${shorten(operation, 80)}` : ""})`;
}
