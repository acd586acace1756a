import { ok } from "@/lib/contracts/result";
import type { SSO_ROUTES } from "@/lib/contracts/routes/sso-routes";
import { readSignOn } from "@/lib/server/sso/read-sign-on";
import { saveMapping } from "@/lib/server/sso/save-mapping";
import type { Handlers } from "../handler";

export const SSO_HANDLERS: Handlers<keyof typeof SSO_ROUTES> = {
  "GET /sign-in-methods": ({ runtime }) => {
    const { passwords, provider } = runtime.settings.signIn;
    return ok({ passwords, provider: provider?.name ?? null });
  },
  "GET /sign-on": async ({ runtime, member }) => ok(await readSignOn(runtime, member)),
  "PUT /sign-on/mapping": ({ runtime, member, query, body }) =>
    saveMapping(runtime, member, { ...body, baseVersion: query.base_version }),
};
