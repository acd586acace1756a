import { Definition, DefinitionDocument, DefinitionVersion, SetSchedule, Trial } from "../definition";
import { BaseVersion, pageOf, PageQuery } from "../fields";
import type { RouteTable } from "./route";

const write = { to: "account", permission: "report.manage" } as const;
const inspect = { to: "account", permission: "definition.read" } as const;

export const DEFINITION_ROUTES = {
  "GET /definitions": {
    summary: "List definitions by name, with the current digests of their data",
    access: inspect,
    query: PageQuery,
    reply: pageOf(Definition),
  },
  "GET /definitions/{name}": { summary: "Read a definition", access: inspect, reply: Definition },
  "PUT /definitions/{name}": {
    summary: "Save a definition, which makes its earlier reports stale. An equal one keeps its version",
    access: write,
    query: BaseVersion,
    document: DefinitionDocument,
    reply: Definition,
  },
  "POST /definitions/trials": {
    summary: "Check a definition and try it on the current data, without storing anything",
    access: write,
    document: DefinitionDocument,
    reply: Trial,
  },
  "PUT /definitions/{name}/schedule": {
    summary: "Say when it runs by itself. Its version does not change",
    access: write,
    body: SetSchedule,
    reply: Definition,
  },
  "GET /definitions/{name}/versions": {
    summary: "List its versions, newest first",
    access: inspect,
    query: PageQuery,
    reply: pageOf(DefinitionVersion),
  },
  "GET /definitions/{name}/versions/{version}": {
    summary: "Read one version",
    access: inspect,
    reply: DefinitionVersion,
  },
} satisfies RouteTable;
