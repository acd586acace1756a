// What the record held of a run at one time: all that its trace is made from.
import type { ActionEvent } from "@/lib/contracts/events";
import type { JsonObject } from "@/lib/contracts/json";
import type { Observation } from "@/lib/contracts/observation";
import type { RunGrade } from "@/lib/contracts/run";
import type { Instant, Obligation } from "../obligation/obligation";
import type { SecretPaths } from "../secret/secret-paths";

/** An event that moved an action, with what it brought or names. */
export interface CallStep {
  event: Extract<ActionEvent, { data: { status: string } }>;
  /** Of a proposal or revision. */
  revision?: { target: string; payload: JsonObject };
  /** Of an observed effect. */
  observation?: Pick<Observation, "operation" | "target" | "payload">;
  /** The action's `approval` obligation, where that is part of its authority. */
  approval?: Pick<Obligation, "evidenceVersion" | "reason">;
}

export interface RecordedCall {
  id: string;
  actor: string;
  operation: string;
  /** When a retry carried it into this run. Null if it was proposed here. */
  carriedAt: Instant | null;
  secret: SecretPaths;
  steps: CallStep[];
}

export interface RunRecord {
  id: string;
  asOf: Instant;
  calls: RecordedCall[];
  answers: { actor: string; at: Instant; text: string }[];
  grade: Omit<RunGrade, "by"> | null;
  /** When each grant that an approval names was to expire. */
  grantExpiries: ReadonlyMap<string, string>;
}
