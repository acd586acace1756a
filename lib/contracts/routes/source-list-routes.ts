import { pageOf, PageQuery } from "../fields";
import { QueueItem } from "../queue";
import { Source } from "../source";
import { SourceChange, SourceFilter, SourceLine, WantedSource } from "../source-list";
import type { RouteTable } from "./route";

const access = { to: "account", permission: "account.read" } as const;

export const SOURCE_LIST_ROUTES = {
  "GET /sources": { summary: "List sources by ref", access, query: SourceFilter, reply: pageOf(SourceLine) },
  "GET /sources/{source}": { summary: "Read a source, by its id", access, reply: Source },
  "GET /sources/{source}/changes": {
    summary: "List the changes of a source's version and coverage, newest first",
    access,
    query: PageQuery,
    reply: pageOf(SourceChange),
  },
  "GET /sources/{source}/cases": {
    summary: "List the unstarted actions that rest on a source, published or not",
    access,
    query: PageQuery,
    reply: pageOf(QueueItem),
  },
  "GET /wanted-sources": {
    summary: "List the refs that open cases want and nobody has published",
    access,
    query: PageQuery,
    reply: pageOf(WantedSource),
  },
} satisfies RouteTable;
