import type { Party } from "@/lib/contracts/fields";
import type { FieldError } from "@/lib/contracts/problem";
import type {
  Audience,
  Delivery,
  DeliveryState,
  FigureLine,
  ReleaseState,
  Trigger,
} from "@/lib/contracts/report";
import type { Limit } from "@/lib/contracts/report-result";
import type { Feed, Offer } from "../dataset/dataset";
import type { Instant, Obligation } from "../obligation/obligation";
import type { Publication } from "../source/source";

export interface Input extends Feed {
  /** What the run was given. */
  read: Offer;
  /** Whether the table has a key that could repeat. */
  keyed: boolean;
  /** The latest end of a window over the table. */
  windowEnd: Instant | null;
  /** The last publication of the dataset that the report has seen. */
  source: Publication | null;
}

export interface MeasureNeeds {
  id: string;
  tables: string[];
  /** Those of them that must reach to the end of its window. */
  dated: string[];
}

/** A measure as it was computed, without its groups and rows. */
export interface Finding extends Omit<FigureLine, "limits"> {
  limits: Pick<Limit, "code" | "table" | "detail" | "remedy">[];
}

export type Execution =
  | { state: "running" }
  | { state: "failed"; errors: FieldError[] }
  | { state: "completed"; digest: string; findings: Finding[]; handoff: string };

export interface Release {
  by: Party;
  at: Instant;
  result: string;
  limited: boolean;
  audience: Audience;
  /** The audience held nobody but the manager who released it. */
  toSelf: boolean;
  note: string | null;
  dueAt: Instant;
}

export interface Facts {
  definition: {
    name: string;
    version: number;
    digest: string;
    savedBy: Party;
    savedAt: Instant;
    nextVersion: number | null;
  };
  inputs: Input[];
  execution: Execution;
  release: Release | null;
  delivered: (Omit<NonNullable<Delivery["delivered"]>, "at"> & { at: Instant }) | null;
  overdue: boolean;
  dismissed: boolean;
  rechecks: { matched: number; differed: number };
}

/** A case whose acceptance lets figures be handed on. The result itself is stored beside it. */
export interface Report extends Facts {
  id: string;
  account: string;
  /** Whose request ids `requestId` is among. */
  actor: string;
  requestId: string;
  requestDigest: string;
  requestedBy: Party;
  trigger: Trigger;
  title: string;
  /** What the definition's `as_of` stands for. */
  asOf: Instant;
  measures: MeasureNeeds[];

  obligations: Obligation[];
  status: ReleaseState;
  statusAt: Instant;
  /** Why it is stale, which it then stays. */
  staleReason: string | null;
  createdAt: Instant;
  updatedAt: Instant;
  eventCount: number;
}

export function findingsOf({ execution }: Report): Finding[] {
  return execution.state === "completed" ? execution.findings : [];
}

export function deliveryStateOf({ release, delivered, dismissed, overdue }: Report): DeliveryState {
  if (!release) return "not-released";
  if (delivered) return "delivered";
  if (dismissed) return "dismissed";
  return overdue ? "overdue" : "pending";
}

/** Inputs that were read, and whose datasets have since become unavailable. */
export function doubtedInputs({ inputs }: Report): Input[] {
  return inputs.filter(
    ({ read, source }) => read.digest !== null && source?.coverage.status === "unavailable",
  );
}
