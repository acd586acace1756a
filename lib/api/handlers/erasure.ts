import type { ERASURE_ROUTES } from "@/lib/contracts/routes/erasure-routes";
import { getErasure, listErasures } from "@/lib/server/erasure/get-erasure";
import { listHolds, placeHold, releaseHold } from "@/lib/server/erasure/holds";
import { previewErasure, previewRetention } from "@/lib/server/erasure/preview-erasure";
import { requestErasure } from "@/lib/server/erasure/request-erasure";
import { getRetention, setRetention } from "@/lib/server/erasure/set-retention";
import type { Handlers } from "../handler";

export const ERASURE_HANDLERS: Handlers<keyof typeof ERASURE_ROUTES> = {
  "POST /erasures/preview": ({ runtime, member, body }) => previewErasure(runtime, member, body),
  "POST /erasures": ({ runtime, member, body }) => requestErasure(runtime, member, body),
  "GET /erasures": ({ runtime, member, query }) => listErasures(runtime, member, query),
  "GET /erasures/{id}": ({ runtime, member, params }) => getErasure(runtime, member, params.id),
  "POST /holds": ({ runtime, member, body }) => placeHold(runtime, member, body),
  "GET /holds": ({ runtime, member, query }) => listHolds(runtime, member, query),
  "DELETE /holds/{id}": ({ runtime, member, params }) => releaseHold(runtime, member, params.id),
  "GET /retention": ({ runtime, member }) => getRetention(runtime, member),
  "POST /retention/preview": ({ runtime, member, body }) => previewRetention(runtime, member, body.days),
  "PUT /retention": ({ runtime, member, body }) => setRetention(runtime, member, body),
};
