import type { SOURCE_LIST_ROUTES } from "@/lib/contracts/routes/source-list-routes";
import { getSource } from "@/lib/server/source-list/get-source";
import { listChanges } from "@/lib/server/source-list/list-changes";
import { listRestingCases } from "@/lib/server/source-list/list-resting-cases";
import { listSources } from "@/lib/server/source-list/list-sources";
import { listWanted } from "@/lib/server/source-list/list-wanted";
import type { Handlers } from "../handler";

export const SOURCE_LIST_HANDLERS: Handlers<keyof typeof SOURCE_LIST_ROUTES> = {
  "GET /sources": ({ runtime, member, query }) => listSources(runtime, member, query),
  "GET /sources/{source}": ({ runtime, member, params }) => getSource(runtime, member, params.source),
  "GET /sources/{source}/changes": ({ runtime, member, params, query }) =>
    listChanges(runtime, member, params.source, query),
  "GET /sources/{source}/cases": ({ runtime, member, params, query }) =>
    listRestingCases(runtime, member, params.source, query),
  "GET /wanted-sources": ({ runtime, member, query }) => listWanted(runtime, member, query),
};
