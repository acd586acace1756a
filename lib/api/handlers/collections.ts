import type { COLLECTION_ROUTES } from "@/lib/contracts/routes/collection-routes";
import { deleteCollection } from "@/lib/server/collections/delete-collection";
import { getCollection, listCollections } from "@/lib/server/collections/get-collection";
import { getTrace, listTraces } from "@/lib/server/collections/get-trace";
import { importFile } from "@/lib/server/collections/import-file";
import { listImports } from "@/lib/server/collections/list-imports";
import type { Handlers } from "../handler";

export const COLLECTION_HANDLERS: Handlers<keyof typeof COLLECTION_ROUTES> = {
  "POST /collections/{name}/imports": ({ runtime, member, params, query, file }) =>
    importFile(runtime, member, params.name, { filename: query.filename, bytes: file }),
  "GET /collections": ({ runtime, member, query }) => listCollections(runtime, member, query),
  "GET /collections/{name}": ({ runtime, member, params }) => getCollection(runtime, member, params.name),
  "DELETE /collections/{name}": ({ runtime, member, params }) =>
    deleteCollection(runtime, member, params.name),
  "GET /collections/{name}/imports": ({ runtime, member, params, query }) =>
    listImports(runtime, member, params.name, query),
  "GET /collections/{name}/traces": ({ runtime, member, params, query }) =>
    listTraces(runtime, member, params.name, query),
  "GET /traces/{id}": ({ runtime, member, params }) => getTrace(runtime, member, params.id),
};
