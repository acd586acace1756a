import type { CONFIG_ROUTES } from "@/lib/contracts/routes/config-routes";
import { checkConfig } from "@/lib/server/config/check-config";
import { getConfig, getConfigVersion } from "@/lib/server/config/get-config";
import { listConfigVersions } from "@/lib/server/config/list-config-versions";
import { previewConfig } from "@/lib/server/config/preview-config";
import { saveConfig } from "@/lib/server/config/save-config";
import { numberIn, type Handlers } from "../handler";

export const CONFIG_HANDLERS: Handlers<keyof typeof CONFIG_ROUTES> = {
  "GET /config": ({ runtime, member }) => getConfig(runtime, member),
  "PUT /config": ({ runtime, member, document, query }) =>
    saveConfig(runtime, member, document, query.base_version),
  "POST /config/check": ({ runtime, member, document }) => checkConfig(runtime, member, document),
  "POST /config/preview": ({ runtime, member, document }) => previewConfig(runtime, member, document),
  "GET /config/versions": ({ runtime, member, query }) => listConfigVersions(runtime, member, query),
  "GET /config/versions/{version}": ({ runtime, member, params }) =>
    getConfigVersion(runtime, member, numberIn(params.version)),
};
