import {
  Collection,
  ImportQuery,
  ImportReply,
  StoredTrace,
  TraceFilter,
  TraceImport,
  TraceLine,
} from "../collection";
import { pageOf, PageQuery } from "../fields";
import type { RouteTable } from "./route";

const read = { to: "account", permission: "trace.read" } as const;

export const COLLECTION_ROUTES = {
  "POST /collections/{name}/imports": {
    summary: "Import a file of traces, in any known format. A new name begins a collection",
    access: { to: "account", permission: "trace.add" },
    query: ImportQuery,
    file: "traces",
    reply: ImportReply,
    creates: "once",
  },
  "GET /collections": {
    summary: "List collections by name",
    access: read,
    query: PageQuery,
    reply: pageOf(Collection),
  },
  "GET /collections/{name}": { summary: "Read a collection", access: read, reply: Collection },
  "DELETE /collections/{name}": {
    summary: "Delete a collection and its traces, unless a cohort holds any of them",
    access: { to: "account", permission: "trace.manage" },
    reply: Collection,
  },
  "GET /collections/{name}/imports": {
    summary: "List the files that were imported, newest first",
    access: read,
    query: PageQuery,
    reply: pageOf(TraceImport),
  },
  "GET /collections/{name}/traces": {
    summary: "List a collection's traces, newest first",
    access: read,
    query: TraceFilter,
    reply: pageOf(TraceLine),
  },
  "GET /traces/{id}": { summary: "Read an imported trace as it is now", access: read, reply: StoredTrace },
} satisfies RouteTable;
