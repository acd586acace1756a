import { z } from "zod";
import { CaseErased, eventOf, Invalidated, type EventOf } from "./event-envelope";
import { Digest } from "./fields";
import { InvalidationCause, ObligationStatus } from "./obligation";
import { ReasonCode, StatementStatus } from "./statement";

/** Where the statement stood after an event that moved it. */
const Standing = z.object({ status: StatementStatus, obligations: z.record(z.string(), ObligationStatus) });
const reason = z.string().nullable();

const EVENT_DATA = {
  "statement.submitted": Standing.extend({ contract: z.string(), version: z.int() }),
  "statement.revised": Standing.extend({ revision: z.int(), reason }),
  "statement.reassessed": Standing,
  "question.answered": Standing.extend({ topic: z.string(), detail: reason.describe("The answer"), reason }),
  "draft.confirmed": Standing.extend({ reason }),
  "party.confirmed": Standing.extend({ party: z.string(), change_set: Digest, reason }),
  "party.declined": Standing.extend({ party: z.string(), reason }),
  "statement.rejected": Standing.extend({ reason }),
  "statement.cancelled": Standing.extend({ reason }),
  "statement.expired": Standing,
  "confirmation.voided": z.object({ party: z.string(), cause: InvalidationCause }),
  "statement.admitted": z.object({ record: z.string(), change_set: Digest, code: ReasonCode }),
  "statement.refused": z.object({ code: ReasonCode }),
  "obligation.invalidated": Invalidated,
  "case.erased": CaseErased,
};

export type StatementEvent = EventOf<typeof EVENT_DATA>;
export const StatementEvent = eventOf("StatementEvent", EVENT_DATA);
