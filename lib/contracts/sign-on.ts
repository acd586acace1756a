import { z } from "zod";
import { ROLES } from "./access";
import { Name, Party, Slug, Time } from "./fields";
import { LIMITS } from "./limits";

/** A group's name or id, exactly as the provider sends it. */
export const ProviderGroup = Name.regex(/^\P{Cs}*$/u, "must be whole Unicode characters");

export const MappedGroup = z
  .strictObject({
    provider_group: ProviderGroup.describe("Exactly as the provider sends it"),
    roles: z.array(z.enum(ROLES)).min(1).max(ROLES.length),
    groups: z.array(Slug).max(LIMITS.groups),
  })
  .meta({ id: "MappedGroup", description: "What the members of one of the provider's groups hold" });
export type MappedGroup = z.infer<typeof MappedGroup>;

export const Mapping = z
  .array(MappedGroup)
  .max(LIMITS.mappedGroups)
  .superRefine((mapping, context) => {
    const names = mapping.map((each) => each.provider_group);
    const repeat = names.findIndex((name, index) => names.indexOf(name) < index);
    if (repeat !== -1)
      context.addIssue({ code: "custom", path: [repeat, "provider_group"], message: "is mapped already" });
    // One person may be in all of the provider's groups.
    if (new Set(mapping.flatMap((each) => each.groups)).size > LIMITS.groups)
      context.addIssue({ code: "custom", message: `must give at most ${LIMITS.groups} different groups` });
  });
export type Mapping = z.infer<typeof Mapping>;

export const SaveMapping = z
  .strictObject({ mapping: Mapping.describe("With an empty list, the account has no mapping") })
  .meta({ id: "SaveMapping" });
export type SaveMapping = z.infer<typeof SaveMapping>;

export const SavedMapping = z
  .object({
    mapping: z.array(MappedGroup),
    version: z.int().describe("0 until one is saved"),
    saved_by: Party.nullable(),
    agreed_by: Party.optional().describe("The admin who approved it first, where two had to"),
    saved_at: Time.nullable(),
  })
  .meta({ id: "SavedMapping" });
export type SavedMapping = z.infer<typeof SavedMapping>;

export const SignOn = SavedMapping.extend({
  provider: z
    .object({ name: z.string(), issuer: z.string(), groups_claim: z.string() })
    .nullable()
    .describe("Null if the server has none"),
  passwords: z.boolean(),
  redirect_uri: z.string().describe("What to register at the provider"),
  own_groups: z
    .array(z.string())
    .nullable()
    .describe("The caller's groups at their last sign-on; null if they are not linked to the provider"),
  removed: z
    .array(z.object({ id: z.string(), name: z.string(), email: z.string(), removed_at: Time }))
    .describe(
      `The latest ${LIMITS.maxPageSize} people whom an admin removed, and whom no mapping lets back in`,
    ),
}).meta({ id: "SignOn" });
export type SignOn = z.infer<typeof SignOn>;

export const SignInMethods = z
  .object({
    passwords: z.boolean(),
    provider: z.string().nullable().describe("The name of the single sign-on provider, if there is one"),
  })
  .meta({ id: "SignInMethods" });
export type SignInMethods = z.infer<typeof SignInMethods>;
