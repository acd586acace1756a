import { ConfigCheck, ConfigDocument, ConfigPreview, ConfigVersion, ConfigVersionSummary } from "../config";
import { BaseVersion, pageOf, PageQuery } from "../fields";
import type { RouteTable } from "./route";

export const CONFIG_ROUTES = {
  "GET /config": {
    summary: "Read the config in force",
    access: { to: "account", permission: "config.read" },
    reply: ConfigVersion,
  },
  "PUT /config": {
    summary: "Save a config, which decides every unstarted action afresh. An equal one keeps its version",
    access: { to: "account", permission: "config.write" },
    query: BaseVersion,
    document: ConfigDocument,
    reply: ConfigVersion,
  },
  "POST /config/check": {
    summary: "Check a config without saving it. Errors carry their line",
    access: { to: "account", permission: "config.write" },
    document: ConfigDocument,
    reply: ConfigCheck,
  },
  "POST /config/preview": {
    summary: "Compare a config with the one in force, on the last 1,000 actions. A key gets no examples",
    access: { to: "account", permission: "config.write" },
    document: ConfigDocument,
    reply: ConfigPreview,
  },
  "GET /config/versions": {
    summary: "List the saved versions, newest first",
    access: { to: "account", permission: "config.read" },
    query: PageQuery,
    reply: pageOf(ConfigVersionSummary),
  },
  "GET /config/versions/{version}": {
    summary: "Read one version",
    access: { to: "account", permission: "config.read" },
    reply: ConfigVersion,
  },
} satisfies RouteTable;
