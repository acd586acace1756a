import { BaseVersion } from "../fields";
import { SavedMapping, SaveMapping, SignInMethods, SignOn } from "../sign-on";
import type { RouteTable } from "./route";

export const SSO_ROUTES = {
  "GET /sign-in-methods": {
    summary: "Say how people can sign in",
    access: { to: "anyone" },
    reply: SignInMethods,
  },
  "GET /sign-on": {
    summary: "Read the provider, and the account's mapping of its groups",
    access: { to: "account", permission: "account.inspect" },
    reply: SignOn,
  },
  "PUT /sign-on/mapping": {
    summary: "Replace the mapping. What it no longer gives is taken away at once",
    access: { to: "account", permission: "account.manage" },
    query: BaseVersion,
    body: SaveMapping,
    reply: SavedMapping,
  },
} satisfies RouteTable;
