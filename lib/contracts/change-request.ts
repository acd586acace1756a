import { z } from "zod";
import { ROLES } from "./access";
import { PageQuery, Party, Reason, Time } from "./fields";
import { PasswordLink } from "./person";
import { MappedGroup } from "./sign-on";

export const CHANGE_REQUEST_LIMITS = { pending: 100, lifeMs: 7 * 86_400_000, approvals: 2 } as const;

const Holdings = z.object({ roles: z.array(z.enum(ROLES)), groups: z.array(z.string()) });
const Who = z.object({ id: z.string(), email: z.string(), name: z.string() });

/** Each says what it would replace, so that an approval does not outlast the state that it was given on. */
export const Change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("config"), base_version: z.int(), source: z.string() }),
  z.object({ kind: z.literal("new-person"), email: z.string(), name: z.string(), holdings: Holdings }),
  z.object({ kind: z.literal("holdings"), person: Who, before: Holdings, after: Holdings }),
  z.object({ kind: z.literal("password-link"), person: Who }),
  z.object({ kind: z.literal("sign-on"), before: z.array(MappedGroup), after: z.array(MappedGroup) }),
  z.object({ kind: z.literal("second-admin-off") }),
]);
export type Change = z.infer<typeof Change>;

export const ChangeRequestState = z
  .enum(["pending", "approved", "rejected", "outdated", "expired"])
  .describe("`outdated`: what it would replace had changed by the time that it was approved");
export type ChangeRequestState = z.infer<typeof ChangeRequestState>;

export const ChangeRequest = z
  .object({
    id: z.string(),
    change: Change,
    state: ChangeRequestState,
    requested_by: Party,
    approved_by: z.array(Party).describe("An admin who asks has approved. A config key has not"),
    rejection: z.object({ by: Party, reason: z.string() }).nullable(),
    created_at: Time,
    expires_at: Time,
  })
  .meta({ id: "ChangeRequest" });
export type ChangeRequest = z.infer<typeof ChangeRequest>;

export const ChangeRequestFilter = PageQuery.extend({
  state: z.enum(["pending", "ended"]).default("pending"),
});
export type ChangeRequestFilter = z.infer<typeof ChangeRequestFilter>;

export const DecideChange = z.discriminatedUnion(
  "decision",
  [
    z.strictObject({ decision: z.literal("approve") }),
    z.strictObject({ decision: z.literal("reject"), reason: Reason }),
  ],
  "must be approve or reject",
);
export type DecideChange = z.infer<typeof DecideChange>;

export const DecidedChange = ChangeRequest.extend({
  link: PasswordLink.nullable().describe("The invitation or reset link that it made. Shown only this once"),
}).meta({ id: "DecidedChange" });
export type DecidedChange = z.infer<typeof DecidedChange>;

export const SecondAdmin = z.strictObject({ required: z.boolean() }).meta({ id: "SecondAdmin" });
export type SecondAdmin = z.infer<typeof SecondAdmin>;

export const SecondAdminState = z.object({
  required: z.boolean(),
  waiting: z.int().describe("Pending changes that the caller has not approved"),
});
export type SecondAdminState = z.infer<typeof SecondAdminState>;
