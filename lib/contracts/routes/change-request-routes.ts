import {
  ChangeRequest,
  ChangeRequestFilter,
  DecideChange,
  DecidedChange,
  SecondAdmin,
  SecondAdminState,
} from "../change-request";
import { pageOf } from "../fields";
import type { RouteTable } from "./route";

const read = { to: "account", permission: "account.inspect" } as const;
const write = { to: "account", permission: "account.manage" } as const;

export const CHANGE_REQUEST_ROUTES = {
  "GET /second-admin": {
    summary: "Say whether changes to the config and to who may approve need two admins",
    access: read,
    reply: SecondAdminState,
  },
  "PUT /second-admin": {
    summary: "Require two admins, or ask to stop requiring them",
    access: write,
    body: SecondAdmin,
    reply: SecondAdmin,
  },
  "GET /change-requests": {
    summary: "List the changes that wait for an admin, or have ended, newest first",
    access: read,
    query: ChangeRequestFilter,
    reply: pageOf(ChangeRequest),
  },
  "POST /change-requests/{id}/decisions": {
    summary: "Approve or reject a change. The second admin's approval makes it",
    access: write,
    body: DecideChange,
    reply: DecidedChange,
  },
} satisfies RouteTable;
