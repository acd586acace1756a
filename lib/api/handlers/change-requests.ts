import type { CHANGE_REQUEST_ROUTES } from "@/lib/contracts/routes/change-request-routes";
import { decideChange } from "@/lib/server/change-requests/decide-change";
import { listChangeRequests } from "@/lib/server/change-requests/list-change-requests";
import { getSecondAdmin, setSecondAdmin } from "@/lib/server/change-requests/second-admin";
import type { Handlers } from "../handler";

export const CHANGE_REQUEST_HANDLERS: Handlers<keyof typeof CHANGE_REQUEST_ROUTES> = {
  "GET /second-admin": ({ runtime, member }) => getSecondAdmin(runtime, member),
  "PUT /second-admin": ({ runtime, member, body }) => setSecondAdmin(runtime, member, body),
  "GET /change-requests": ({ runtime, member, query }) => listChangeRequests(runtime, member, query),
  "POST /change-requests/{id}/decisions": ({ runtime, member, params, body }) =>
    decideChange(runtime, member, params.id, body),
};
