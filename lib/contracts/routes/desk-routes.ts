import {
  AddNote,
  Assign,
  Assignment,
  DeskCounts,
  DeskFilter,
  DeskItem,
  DeskNote,
  Kin,
  Observer,
} from "../desk";
import { pageOf, PageQuery, Party } from "../fields";
import type { RouteTable } from "./route";

const read = { to: "account", permission: "account.read" } as const;
const write = { to: "account", permission: "outcome.resolve" } as const;

export const DESK_ROUTES = {
  "GET /desk": {
    summary: "List what waits on an operator, oldest first",
    access: read,
    query: DeskFilter,
    reply: pageOf(DeskItem),
  },
  "GET /desk/counts": { summary: "Count what is on the desk, by kind", access: read, reply: DeskCounts },
  "GET /desk/operators": {
    summary: "List the people to whom work can be assigned",
    access: read,
    query: PageQuery,
    reply: pageOf(Party),
  },
  "GET /desk/subjects/{id}/assignee": {
    summary: "Read who is looking into an action, an incident or `observer:NAME`",
    access: read,
    reply: Assignment,
  },
  "PUT /desk/subjects/{id}/assignee": {
    summary: "Assign it to an operator, or to nobody",
    access: write,
    body: Assign,
    reply: Assignment,
  },
  "GET /desk/subjects/{id}/notes": {
    summary: "List the notes on it, newest first",
    access: read,
    query: PageQuery,
    reply: pageOf(DeskNote),
  },
  "POST /desk/subjects/{id}/notes": {
    summary: "Add a note, which can never be changed",
    access: write,
    body: AddNote,
    reply: DeskNote,
    creates: "always",
  },
  "GET /actions/{id}/kin": {
    summary: "List an action's twins, and the actions on its target and in its run",
    access: { to: "record", permission: "account.read" },
    reply: Kin,
  },
  "GET /observers": {
    summary: "List observers by name, with their last contact and the work that waits on them",
    access: read,
    query: PageQuery,
    reply: pageOf(Observer),
  },
} satisfies RouteTable;
