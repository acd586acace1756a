import { z } from "zod";
import { Time } from "./fields";

export const ObligationStatus = z.enum(["pass", "fail", "unknown"]);
export type ObligationStatus = z.infer<typeof ObligationStatus>;

/** In order of precedence: a case waits on the first of these that some obligation waits on. */
export const WaitingOn = z.enum(["agent", "observer", "reviewer", "time"]);
export type WaitingOn = z.infer<typeof WaitingOn>;

export const InvalidationCause = z.enum([
  "config-changed",
  "expired",
  "revoked",
  "rejected",
  "approver-removed",
  "revised",
  "upstream",
]);
export type InvalidationCause = z.infer<typeof InvalidationCause>;

export const Obligation = z
  .object({
    id: z.string(),
    status: ObligationStatus,
    depends_on: z.array(z.string()),
    blocked_by: z.array(z.string()).describe("Those of `depends_on` that are unmet, which make this unknown"),
    reason: z.string(),
    remedy: z.string().nullable().describe("Who must do what; null when nothing is wanted"),
    waiting_on: WaitingOn.nullable(),
    scope: z.record(z.string(), z.union([z.string(), z.number()])),
    evidence_version: z.string().nullable(),
    observed_at: Time.nullable(),
    verifier: z.string().describe("Its name and version, such as `policy-rules@1`"),
    invalidated: z
      .object({ cause: InvalidationCause, at: Time })
      .nullable()
      .describe("Set from when a pass stops holding until it holds again"),
  })
  .meta({ id: "Obligation" });
export type Obligation = z.infer<typeof Obligation>;
