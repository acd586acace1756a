// The export of a period, as JSON Lines: a head, one line for each action, and an end.
import { z } from "zod";
import { ActionStatus, Execution } from "./bundle";
import { Party, Time } from "./fields";
import { ProvenEntry } from "./log";

export const PERIOD_FORMAT = "obligo-period/1";

export const PeriodHead = z.strictObject({
  format: z.literal(PERIOD_FORMAT),
  account: z.string(),
  /** Actions proposed at or after `since` and before `until`, as they stood at the checkpoint. */
  since: Time,
  until: Time,
  exported_at: Time,
  checkpoint: z.string(),
});
export type PeriodHead = z.infer<typeof PeriodHead>;

/** A person, with what they held then. `membership` is the index of the entry that says so. */
const Authority = z.object({
  by: Party,
  at: Time,
  roles: z.array(z.string()).nullable(),
  groups: z.array(z.string()).nullable(),
  membership: z.int().nullable(),
});
export type Authority = z.infer<typeof Authority>;

/** All of this follows from the action's entries, so that a checker can work it out again. */
export const ActionAccount = z.object({
  id: z.string(),
  operation: z.string(),
  actor: z.string(),
  proposed_at: Time,
  config_version: z.int(),
  rules: z.array(z.string()),
  approvers: z.array(
    Authority.extend({ grant: z.string().nullable(), passkey: z.boolean(), void: z.boolean() }),
  ),
  waivers: z.array(Authority.extend({ obligation: z.string() })),
  started_at: Time.nullable(),
  amounts: z.array(z.object({ allowance: z.string(), amount: z.string(), given_back: z.boolean() })),
  outcome: z.object({ status: ActionStatus, settled_by: Execution.shape.settled_by, by: Party, at: Time }),
  erased: z.boolean(),
});
export type ActionAccount = z.infer<typeof ActionAccount>;

export const PeriodAction = ActionAccount.extend({
  /** Null once the action has been erased. */
  target: z.string().nullable(),
  entries: z.array(ProvenEntry),
}).strict();
export type PeriodAction = z.infer<typeof PeriodAction>;

/** `signature` is a signed note that holds the digest of every line before. */
export const PeriodEnd = z.strictObject({ end: z.literal(true), actions: z.int(), signature: z.string() });
export type PeriodEnd = z.infer<typeof PeriodEnd>;
