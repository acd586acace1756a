import type { DurableRecord } from "@/lib/contracts/record";
import type { StatementEvent } from "@/lib/contracts/statement-events";
import { digestOf } from "../json/digest";
import { withoutRemedies } from "../obligation/claims";
import { numberEvents, type Envelope } from "../obligation/history";
import type { CaseStep } from "../obligation/step";
import { reassess, type Reassessed } from "./reassess";
import type { Facts, Statement, World } from "./statement";
import { openQuestion } from "./views/open-question";

type BodyOf<Event> = Event extends StatementEvent ? Pick<Event, "type" | "data"> : never;

/** `revision` and `written` are content that the event brings, and that is stored beside it. */
export type EventBody = BodyOf<StatementEvent> & { revision?: Facts["candidate"]; written?: DurableRecord };

/** A statement, and what has come of it since it was loaded. */
export interface Progress {
  statement: Statement;
  events: (EventBody & Envelope & { seq: number })[];
  record?: DurableRecord;
}

export type Step = CaseStep<Statement, Facts, EventBody>;

const outline = ({ binding, status, obligations }: Statement): string =>
  JSON.stringify([binding, status, obligations.map((each) => [each.id, each.status])]);

/** The one way in which a statement changes: the step alters its facts, and all else follows from them here. */
export function advance(progress: Progress, step: Step, world: World): Progress {
  const before = progress.statement;
  const at = Math.max(step.at, before.updatedAt);
  // A step that closes it must not admit it on the way.
  const closed: Reassessed = { statement: { ...before, ...step.facts }, consequences: [] };
  const {
    statement: judged,
    record,
    consequences,
  } = step.facts.closing ? closed : reassess(before, step, world, at);

  const { id, salt, revision, changeSet, closing, answers } = judged;
  const obligations = closing ? withoutRemedies(judged.obligations) : judged.obligations;
  const binding = digestOf([
    id,
    salt,
    revision,
    changeSet,
    answers.length,
    openQuestion(obligations) ?? null,
  ]);
  const status = closing?.status ?? "needs-review";
  const statement = {
    ...judged,
    obligations,
    binding,
    status,
    statusAt: status === before.status ? before.statusAt : at,
  } as const;
  if (step.quiet && consequences.length === 0 && outline(statement) === outline(before))
    return { ...progress, statement };

  const own = { ...step.event(statement), at, by: step.by, graph: obligations };
  const events = numberEvents<EventBody>(before.eventCount, own, consequences);
  return {
    statement: { ...statement, updatedAt: at, eventCount: before.eventCount + events.length },
    events: [...progress.events, ...events],
    record,
  };
}
