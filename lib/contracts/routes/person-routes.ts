import { z } from "zod";
import { pageOf, PageQuery } from "../fields";
import {
  AddedPerson,
  AddPerson,
  ChangePassword,
  CreateOwner,
  LinkHolder,
  LinkToken,
  Me,
  PasswordLink,
  Person,
  RedeemLink,
  RenameMe,
  UpdatePerson,
} from "../person";
import type { RouteTable } from "./route";

export const PERSON_ROUTES = {
  "GET /setup": {
    summary: "Say whether the owner has yet to be created",
    access: { to: "anyone" },
    reply: z.object({ needed: z.boolean() }),
  },
  "POST /setup": {
    summary: "Create the owner, with the token of the set-up link",
    access: { to: "anyone" },
    body: CreateOwner,
    reply: Me,
    creates: "always",
  },
  "GET /me": { summary: "Read the signed-in person and their accounts", access: { to: "person" }, reply: Me },
  "PATCH /me": { summary: "Change one's own name", access: { to: "person" }, body: RenameMe, reply: Me },
  "PUT /me/password": {
    summary: "Change one's own password, which ends every other sign-in",
    access: { to: "person" },
    body: ChangePassword,
    reply: Me,
  },
  "GET /people": {
    summary: "List the account's people, by email",
    access: { to: "account", permission: "account.inspect" },
    query: PageQuery,
    reply: pageOf(Person),
  },
  "POST /people": {
    summary: "Add a person. A known email joins the account and keeps its password",
    access: { to: "account", permission: "account.manage" },
    body: AddPerson,
    reply: AddedPerson,
    creates: "always",
  },
  "PATCH /people/{id}": {
    summary: "Change a person's roles or groups in the account",
    access: { to: "account", permission: "account.manage" },
    body: UpdatePerson,
    reply: Person,
  },
  "POST /people/{id}/password-links": {
    summary: "Make a one-time link with which a person sets a new password",
    access: { to: "account", permission: "account.manage" },
    reply: PasswordLink,
  },
  "POST /password-links/inspect": {
    summary: "Say whose invitation or reset link this is",
    access: { to: "anyone" },
    body: LinkToken,
    reply: LinkHolder,
  },
  "POST /password-links/redeem": {
    summary: "Set a password with an invitation or reset link, which ends the person's sign-ins",
    access: { to: "anyone" },
    body: RedeemLink,
    reply: LinkHolder,
  },
} satisfies RouteTable;
