import type { InvalidationCause } from "@/lib/contracts/obligation";
import type { DurableRecord } from "@/lib/contracts/record";
import { ReasonCode } from "@/lib/contracts/statement";
import { holds } from "../obligation/claims";
import { evaluate, type Evaluation } from "../obligation/evaluate";
import { invalidationEvents } from "../obligation/history";
import type { Instant, Obligation } from "../obligation/obligation";
import { admissionOf, recordOf } from "./admit";
import type { EventBody, Progress, Step } from "./advance";
import { stillCommits } from "./authority";
import { declareObligations } from "./declare-obligations";
import { examine, type Examined } from "./examine";
import { findingsOf, heldUntil, lapsesAt } from "./findings";
import type { Closing, Statement, World } from "./statement";

export interface Reassessed extends Omit<Progress, "events"> {
  consequences: EventBody[];
}

/** While nobody can say what the terms are, what was confirmed is neither void nor of any use. */
function voidWhatNoLongerStands(
  statement: Statement,
  world: World,
  cause: InvalidationCause,
): [Statement, EventBody[]] {
  const changed = (confirmed: string): boolean => (statement.changeSet ?? confirmed) !== confirmed;
  const events: EventBody[] = [];
  const confirmations = statement.confirmations.map((each) => {
    const why = changed(each.change_set) ? cause : stillCommits(world, each) ? null : "approver-removed";
    if (each.void || why === null) return each;
    events.push({ type: "confirmation.voided", data: { party: each.party.id, cause: why } });
    return { ...each, void: true };
  });
  const draft = statement.draft && changed(statement.draft.changeSet) ? null : statement.draft;
  return [{ ...statement, confirmations, draft }, events];
}

function refusalBy({ code, reason, remedy, evidenceVersion }: Obligation): Closing {
  if (code === "duplicate")
    return { status: "no-change", code, text: reason, record: evidenceVersion ?? null };
  return {
    status: "refused",
    code: ReasonCode.parse(code),
    text: `${reason} ${remedy?.text ?? ""}`,
    record: null,
  };
}

export function expiryOf(lapsed: boolean): Closing {
  return lapsed
    ? {
        status: "expired",
        code: "offer_lapsed",
        text: "The offer lapsed before every party had confirmed it.",
        record: null,
      }
    : {
        status: "expired",
        code: "held_too_long",
        text: "It was held for as long as its contract allows.",
        record: null,
      };
}

function conclude(
  examined: Examined,
  { obligations, refusedBy }: Evaluation,
  at: Instant,
): Pick<Progress, "record"> & { closing: Closing | null } {
  const { change } = examined;
  if (refusedBy) return { closing: refusalBy(refusedBy) };
  if (at >= (lapsesAt(examined) ?? Infinity)) return { closing: expiryOf(true) };
  if (!change || !holds(obligations, ["record"])) return { closing: null };
  const record = recordOf(examined, change, at);
  return {
    record,
    closing: admissionOf(
      record,
      obligations.find(({ id, status }) => id === "strength" && status === "fail")?.reason,
    ),
  };
}

function endingEvents({ closing, changeSet }: Statement, record: DurableRecord | undefined): EventBody[] {
  if (!closing) return [];
  const { code } = closing;
  return [
    record && changeSet
      ? {
          type: "statement.admitted",
          data: { record: record.id, change_set: changeSet, code },
          written: record,
        }
      : { type: "statement.refused", data: { code } },
  ];
}

/** Judges a statement as a step leaves it, and ends it if that is what follows. */
export function reassess(before: Statement, step: Step, world: World, at: Instant): Reassessed {
  const cause = step.cause ?? "upstream";
  const read = examine({ ...before, ...step.facts }, world);
  const [draft, voided] = voidWhatNoLongerStands({ ...read.statement, ...findingsOf(read) }, world, cause);
  const examined = { ...read, statement: draft };
  const evaluation = evaluate(declareObligations(examined), examined, {
    at,
    cause,
    previous: before.obligations,
  });
  const { closing, record } = conclude(examined, evaluation, at);

  // An offer can lapse with every other obligation met, and then nothing was written.
  const unwritten = (each: Obligation): Obligation =>
    each.id === "record" && each.status === "pass" && !record
      ? { ...each, status: "fail", reason: closing?.text ?? "" }
      : each;
  const expiresAt = Math.min(heldUntil(draft, world), lapsesAt(examined) ?? Infinity);
  const statement = { ...draft, closing, expiresAt, obligations: evaluation.obligations.map(unwritten) };
  return {
    statement,
    record,
    consequences: [...voided, ...invalidationEvents(evaluation), ...endingEvents(statement, record)],
  };
}
