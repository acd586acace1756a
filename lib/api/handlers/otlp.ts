import type { OTLP_ROUTES } from "@/lib/contracts/routes/otlp-routes";
import { addSpans } from "@/lib/server/otlp/add-spans";
import type { Handlers } from "../handler";

export const OTLP_HANDLERS: Handlers<keyof typeof OTLP_ROUTES> = {
  "POST /collections/{name}/v1/traces": ({ runtime, member, params, spans }) =>
    addSpans(runtime, member, params.name, spans),
};
