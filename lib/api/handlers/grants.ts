import { ok } from "@/lib/contracts/result";
import type { GRANT_ROUTES } from "@/lib/contracts/routes/grant-routes";
import { createGrant } from "@/lib/server/grants/create-grant";
import { listGrants } from "@/lib/server/grants/list-grants";
import { previewGrant } from "@/lib/server/grants/preview-grant";
import { revokeGrant } from "@/lib/server/grants/revoke-grant";
import type { Handlers } from "../handler";

export const GRANT_HANDLERS: Handlers<keyof typeof GRANT_ROUTES> = {
  "POST /grants": async ({ runtime, member, body }) => {
    const created = await createGrant(runtime, member, body);
    return created.ok ? { ...ok(created.value.grant), existed: created.value.existed } : created;
  },
  "POST /grants/preview": ({ runtime, member, body }) => previewGrant(runtime, member, body),
  "GET /grants": ({ runtime, member, query }) => listGrants(runtime, member, query),
  "DELETE /grants/{id}": ({ runtime, caller, params }) => revokeGrant(runtime, caller, params.id),
};
