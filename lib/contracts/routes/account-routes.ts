import { Account, CreateAccount, CreateKey, Halt, Key, NewKey, RenameAccount, SetHalt } from "../account";
import { pageOf, PageQuery } from "../fields";
import type { RouteTable } from "./route";

export const ACCOUNT_ROUTES = {
  "POST /accounts": {
    summary: "Create an account, in which the owner gets every role",
    access: { to: "owner" },
    body: CreateAccount,
    reply: Account,
    creates: "always",
  },
  "POST /accounts/sample": {
    summary: "Create an account filled with sample cases",
    access: { to: "owner" },
    reply: Account,
    creates: "always",
  },
  "PATCH /account": {
    summary: "Rename the account",
    access: { to: "account", permission: "account.manage" },
    body: RenameAccount,
    reply: Account,
  },
  "PUT /halt": {
    summary: "Stop every start in the account, or allow them again",
    access: { to: "account", permission: "account.halt" },
    body: SetHalt,
    reply: Halt,
  },
  "GET /keys": {
    summary: "List the account's keys, newest first",
    access: { to: "account", permission: "account.inspect" },
    query: PageQuery,
    reply: pageOf(Key),
  },
  "POST /keys": {
    summary: "Create a key. It is shown only in this reply",
    access: { to: "account", permission: "account.manage" },
    body: CreateKey,
    reply: NewKey,
    creates: "always",
  },
  "DELETE /keys/{id}": {
    summary: "Revoke a key",
    access: { to: "record", permission: "account.manage" },
    reply: Key,
  },
} satisfies RouteTable;
