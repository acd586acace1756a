import type { DEFINITION_ROUTES } from "@/lib/contracts/routes/definition-routes";
import {
  getDefinition,
  getDefinitionVersion,
  listDefinitions,
  listDefinitionVersions,
} from "@/lib/server/definitions/get-definition";
import { saveDefinition } from "@/lib/server/definitions/save-definition";
import { setSchedule } from "@/lib/server/definitions/set-schedule";
import { tryDefinition } from "@/lib/server/definitions/try-definition";
import { numberIn, type Handlers } from "../handler";

export const DEFINITION_HANDLERS: Handlers<keyof typeof DEFINITION_ROUTES> = {
  "GET /definitions": ({ runtime, member, query }) => listDefinitions(runtime, member, query),
  "GET /definitions/{name}": ({ runtime, member, params }) => getDefinition(runtime, member, params.name),
  "PUT /definitions/{name}": ({ runtime, member, params, query, document }) =>
    saveDefinition(runtime, member, params.name, { written: document, baseVersion: query.base_version }),
  "POST /definitions/trials": ({ runtime, member, document, disconnected }) =>
    tryDefinition(runtime, member, document, disconnected()),
  "PUT /definitions/{name}/schedule": ({ runtime, member, params, body }) =>
    setSchedule(runtime, member, params.name, body),
  "GET /definitions/{name}/versions": ({ runtime, member, params, query }) =>
    listDefinitionVersions(runtime, member, params.name, query),
  "GET /definitions/{name}/versions/{version}": ({ runtime, member, params }) =>
    getDefinitionVersion(runtime, member, params.name, numberIn(params.version)),
};
