import { z } from "zod";
import { Target } from "./action-commands";
import { durationBetween, Name, PageQuery, Party, Slug, Time } from "./fields";
import { LIMITS } from "./limits";

export const CreateGrant = z
  .strictObject({
    actor: Slug,
    operation: Name.regex(/^[^*]*$/, "must be one operation's whole name"),
    target: Target.regex(/^[^*]*\*?$/, "may hold * only at its end").describe("May end in *, for any text"),
    when: z.string().min(1).max(LIMITS.expressionChars).optional().describe("A CEL condition"),
    expires_in: durationBetween(1, LIMITS.grantMs),
    max_uses: z.int32().min(1).optional(),
  })
  .meta({ id: "CreateGrant" });
export type CreateGrant = z.infer<typeof CreateGrant>;

export const GrantState = z.enum(["live", "expired", "used-up", "revoked", "approver-removed"]);
export type GrantState = z.infer<typeof GrantState>;

export const Grant = z
  .object({
    id: z.string(),
    state: GrantState,
    by: Party,
    actor: z.string(),
    operation: z.string(),
    target: z.string(),
    when: z.string().nullable(),
    max_uses: z.int().nullable(),
    uses: z.int(),
    created_at: Time,
    expires_at: Time,
    ends_at: Time.describe("When it ended, or will"),
    ended_by: Party.nullable(),
  })
  .meta({ id: "Grant", description: "A standing approval" });
export type Grant = z.infer<typeof Grant>;

export const GrantFilter = PageQuery.extend({ state: z.enum(["live", "ended"]).default("live") });
export type GrantFilter = z.infer<typeof GrantFilter>;

export const GrantPreview = z
  .object({
    released: z
      .int()
      .describe("Waiting actions that would be authorized; `max_uses` limits how many can start"),
    still_held: z.int().describe("Waiting actions in its scope that would go on waiting for something else"),
    more: z.boolean().describe("Only the first 1,000 waiting actions were examined"),
    examples: z.array(z.object({ id: z.string(), summary: z.string() })),
    warnings: z.array(z.string()),
  })
  .meta({ id: "GrantPreview" });
export type GrantPreview = z.infer<typeof GrantPreview>;
