import { z } from "zod";
import { KEY_KINDS, ROLES } from "./access";
import { Label, Name, Party, Reason, Slug, Time } from "./fields";

export const CreateAccount = z.strictObject({ id: Slug, name: Label }).meta({ id: "CreateAccount" });
export type CreateAccount = z.infer<typeof CreateAccount>;

export const RenameAccount = z.strictObject({ name: Label });
export type RenameAccount = z.infer<typeof RenameAccount>;

export const Account = z
  .object({ id: z.string(), name: z.string(), sample: z.boolean(), created_at: Time })
  .meta({ id: "Account" });
export type Account = z.infer<typeof Account>;

export const Membership = Account.extend({ roles: z.array(z.enum(ROLES)), groups: z.array(z.string()) }).meta(
  {
    id: "Membership",
  },
);
export type Membership = z.infer<typeof Membership>;

export const SetHalt = z.strictObject({ halted: z.boolean(), reason: Reason }).meta({ id: "SetHalt" });
export type SetHalt = z.infer<typeof SetHalt>;

export const Halt = z
  .object({ halted: z.boolean(), reason: z.string().nullable(), by: Party.nullable(), at: Time.nullable() })
  .meta({ id: "Halt" });
export type Halt = z.infer<typeof Halt>;

export const CreateKey = z
  .strictObject({
    name: Slug.describe("Keys of one name and kind are one identity, so that they can rotate"),
    kind: z.enum(KEY_KINDS),
    acts_for: Name.optional().describe("The id of the person on whose behalf an agent key acts"),
  })
  .meta({ id: "CreateKey" });
export type CreateKey = z.infer<typeof CreateKey>;

export const Key = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(KEY_KINDS),
    hint: z.string().describe("The key's last characters, to tell it from others"),
    acts_for: z.object({ id: z.string(), name: z.string() }).nullable(),
    created_at: Time,
    revoked_at: Time.nullable(),
  })
  .meta({ id: "Key" });
export type Key = z.infer<typeof Key>;

export const NewKey = Key.extend({ key: z.string().describe("Shown only this once") }).meta({ id: "NewKey" });
export type NewKey = z.infer<typeof NewKey>;
