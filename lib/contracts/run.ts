import { z } from "zod";
import { GivenTime, Name, PageQuery, Party, Time } from "./fields";
import { ObligationStatus } from "./obligation";
import { Count, QueueItem } from "./queue";
import { RUN_LIMITS } from "./run-limits";

export const CompleteRun = z
  .strictObject({
    answer: z.string().max(RUN_LIMITS.answerChars).describe("What the agent said at the end of a turn"),
    request_id: Name.optional().describe(
      "Names the turn. Without it, a repeat is the actor's last answer again, with no call made or started since",
    ),
  })
  .meta({ id: "CompleteRun" });
export type CompleteRun = z.infer<typeof CompleteRun>;

export const RecordedAnswer = z
  .object({ run_id: z.string(), actor: z.string(), at: Time })
  .meta({ id: "RecordedAnswer" });
export type RecordedAnswer = z.infer<typeof RecordedAnswer>;

export const GradeRun = z
  .strictObject({
    outcome: ObligationStatus.describe("Whether the run reached its goal. `unknown` takes a grade back"),
    task: Name.optional().describe("What it was a trial of, for pass^k"),
  })
  .meta({ id: "GradeRun" });
export type GradeRun = z.infer<typeof GradeRun>;

export const RunGrade = z
  .object({ outcome: ObligationStatus, task: z.string().nullable(), by: Party, at: Time })
  .meta({ id: "RunGrade" });
export type RunGrade = z.infer<typeof RunGrade>;

export const CallState = z
  .enum([
    "ungated",
    "needs-review",
    "authorized",
    "executing",
    "unresolved",
    "failed",
    "denied",
    "rejected",
    "expired",
    "cancelled",
    "reported",
    "resolved",
    "observed",
  ])
  .describe(
    "The action's status, except that success is told by whose word it is: the agent's (`reported`), an " +
      "operator's (`resolved`) or an observer's (`observed`). `ungated`: an effect was seen, but no start",
  );
export type CallState = z.infer<typeof CallState>;

export const RunTally = z
  .object({
    proposed: z.int(),
    carried: z.int().describe("Of those, retries that carried on an action from outside this run"),
    allowed: z.int().describe("By a rule, with no approval needed"),
    approved: z.int().describe("By people or a grant"),
    started: z.int(),
    reported: z.int().describe("As succeeded, by the agent"),
    observed: z.int().describe("To have taken effect as authorized"),
    states: z.array(z.object({ state: CallState, calls: z.int() })).describe("Each call is in one"),
    partial: z.boolean().describe("Counting stopped at the limit, leaving out the earliest calls"),
  })
  .meta({ id: "RunTally", description: "What the record held of a run's calls at one time" });
export type RunTally = z.infer<typeof RunTally>;

export const RunQuery = z.strictObject({
  answer: z.coerce.number<number>().int().min(1).optional().describe("Counted from 1. Default: the latest"),
});
export type RunQuery = z.infer<typeof RunQuery>;

const RunAnswer = z.object({
  number: z.int(),
  actor: z.string(),
  at: Time,
  text: z.string().nullable().describe("The agent's unverified words; null once they have been erased"),
  tally: RunTally.describe("As it stood when the answer came"),
});
export type RunAnswer = z.infer<typeof RunAnswer>;

export const Run = z
  .object({
    id: z.string(),
    tally: RunTally,
    answers: z.int(),
    answer: RunAnswer.nullable(),
    grade: RunGrade.nullable().describe("The latest. Null if it has none, and always for an agent"),
  })
  .meta({ id: "Run", description: "The calls and answers that share a run id. An agent sees only its own" });
export type Run = z.infer<typeof Run>;

export const RunCallFilter = PageQuery.extend({
  order: z.enum(["oldest", "newest"]).default("oldest"),
  as_of: GivenTime.optional().describe("Such as an answer's time. Default: now"),
  state: CallState.optional().describe("Only the tallied calls that were in this state at `as_of`"),
});
export type RunCallFilter = z.infer<typeof RunCallFilter>;

export const RunCall = QueueItem.extend({
  carried: z.boolean().describe("It was proposed outside this run, and a retry in this one carried it on"),
  state: CallState,
  state_as_of: CallState.nullable().describe("Null if it was proposed or carried on after `as_of`"),
  ended_at: Time.nullable().describe("When it was first reported, or was closed or settled"),
}).meta({ id: "RunCall", description: "One action of a run, without its payload" });
export type RunCall = z.infer<typeof RunCall>;

export const RecentRun = z
  .object({
    id: z.string(),
    actors: z.array(z.string()).describe("Those that were active in it lately"),
    calls: Count,
    answers: Count,
    active_at: Time.describe("Its latest call or answer"),
  })
  .meta({ id: "RecentRun" });
export type RecentRun = z.infer<typeof RecentRun>;
