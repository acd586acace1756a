import { z } from "zod";
import { ROLES } from "./access";
import { CreateAccount, Membership } from "./account";
import { Label, Name, Slug, Time } from "./fields";
import { LIMITS } from "./limits";

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@\p{C}]+@[^\s@\p{C}]+$/u, "must be an email address");

export const Password = z.string().min(LIMITS.minPasswordChars).max(LIMITS.maxPasswordChars);

const Roles = z.array(z.enum(ROLES)).max(ROLES.length);
const Groups = z.array(Slug).max(LIMITS.groups);

export const AddPerson = z
  .strictObject({
    email: Email,
    name: Label,
    roles: Roles.min(1),
    groups: Groups.optional(),
    password: Password.optional().describe("Without one, the reply carries an invitation link"),
  })
  .meta({ id: "AddPerson" });
export type AddPerson = z.infer<typeof AddPerson>;

export const UpdatePerson = z
  .strictObject({
    roles: Roles.optional().describe("An empty list removes the person from the account"),
    groups: Groups.optional(),
  })
  .meta({ id: "UpdatePerson" });
export type UpdatePerson = z.infer<typeof UpdatePerson>;

const Profile = z.object({ id: z.string(), email: z.string(), name: z.string(), owner: z.boolean() });

export const Person = Profile.extend({
  roles: Roles,
  groups: Groups,
  invited: z.boolean().describe("They have neither set a password nor used single sign-on yet"),
  linked: z.boolean().describe("They use single sign-on"),
}).meta({ id: "Person", description: "A person as a member of one account" });
export type Person = z.infer<typeof Person>;

export const PasswordLink = z.object({ url: z.string(), expires_at: Time }).meta({ id: "PasswordLink" });
export type PasswordLink = z.infer<typeof PasswordLink>;

export const AddedPerson = Person.extend({
  known: z.boolean().describe("The email was known already, so the person keeps their name and password"),
  invitation: PasswordLink.nullable(),
}).meta({ id: "AddedPerson" });
export type AddedPerson = z.infer<typeof AddedPerson>;

export const Me = Profile.extend({
  uses_password: z.boolean().describe("They have a password, and passwords are switched on"),
  accounts: z.array(Membership),
}).meta({ id: "Me" });
export type Me = z.infer<typeof Me>;

export const RenameMe = z.strictObject({ name: Label });
export type RenameMe = z.infer<typeof RenameMe>;

export const ChangePassword = z.strictObject({
  current_password: z.string().max(LIMITS.maxPasswordChars),
  password: Password,
});
export type ChangePassword = z.infer<typeof ChangePassword>;

export const LinkToken = z.strictObject({ token: Name });
export type LinkToken = z.infer<typeof LinkToken>;

export const LinkHolder = z.object({ email: z.string(), name: z.string(), invited: z.boolean() });
export type LinkHolder = z.infer<typeof LinkHolder>;

export const RedeemLink = LinkToken.extend({ password: Password });
export type RedeemLink = z.infer<typeof RedeemLink>;

export const CreateOwner = LinkToken.extend({
  email: Email,
  name: Label,
  password: Password.optional().describe("Required, unless passwords are switched off"),
  account: CreateAccount.optional(),
});
export type CreateOwner = z.infer<typeof CreateOwner>;
