import type { Party } from "@/lib/contracts/fields";
import type { InvalidationCause } from "@/lib/contracts/obligation";
import type { Instant } from "./obligation";

/** One thing that happens to a case. */
export interface CaseStep<Case, Facts, EventBody> {
  at: Instant;
  by: Party;
  facts: Partial<Facts>;
  /** What is blamed for anything that the step undoes. */
  cause?: InvalidationCause;
  /** It is worth a line of history only if it moves a verdict or a binding. */
  quiet?: boolean;
  event: (after: Case) => EventBody;
}
