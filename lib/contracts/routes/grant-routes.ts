import { pageOf } from "../fields";
import { CreateGrant, Grant, GrantFilter, GrantPreview } from "../grant";
import type { RouteTable } from "./route";

export const GRANT_ROUTES = {
  "POST /grants": {
    summary: "Approve matching actions in advance. An equal, live, unused grant is returned with 200",
    access: { to: "account", permission: "action.decide" },
    body: CreateGrant,
    reply: Grant,
    creates: "once",
  },
  "POST /grants/preview": {
    summary: "Count the waiting actions that a grant would release",
    access: { to: "account", permission: "action.decide" },
    body: CreateGrant,
    reply: GrantPreview,
  },
  "GET /grants": {
    summary: "List grants, newest first",
    access: { to: "account", permission: "account.read" },
    query: GrantFilter,
    reply: pageOf(Grant),
  },
  "DELETE /grants/{id}": {
    summary: "Revoke a grant",
    access: { to: "record", permission: "action.decide" },
    reply: Grant,
  },
} satisfies RouteTable;
