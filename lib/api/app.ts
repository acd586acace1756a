import { Hono, type Context } from "hono";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { refuse, type Refused } from "@/lib/contracts/result";
import { ROUTES, type RouteName } from "@/lib/contracts/routes";
import type { Download, Route } from "@/lib/contracts/routes/route";
import { verifyCaller } from "@/lib/server/access/enter-account";
import type { Runtime } from "@/lib/server/runtime/runtime";
import { isOutage } from "@/lib/server/store/is-outage";
import { authenticate } from "./authenticate";
import type { Answer, Handlers } from "./handler";
import { ACCOUNT_HANDLERS } from "./handlers/accounts";
import { ACTION_HANDLERS } from "./handlers/actions";
import { AUDIT_HANDLERS } from "./handlers/audit";
import { CALL_HANDLERS } from "./handlers/calls";
import { CHANGE_REQUEST_HANDLERS } from "./handlers/change-requests";
import { COHORT_HANDLERS } from "./handlers/cohorts";
import { COLLECTION_HANDLERS } from "./handlers/collections";
import { CONFIG_HANDLERS } from "./handlers/config";
import { DATASET_HANDLERS } from "./handlers/datasets";
import { DEFINITION_HANDLERS } from "./handlers/definitions";
import { DESK_HANDLERS } from "./handlers/desk";
import { DIRECTORY_HANDLERS } from "./handlers/directory";
import { ERASURE_HANDLERS } from "./handlers/erasure";
import { EVIDENCE_HANDLERS } from "./handlers/evidence";
import { GRANT_HANDLERS } from "./handlers/grants";
import { LOG_HANDLERS } from "./handlers/log";
import { NOTIFICATION_HANDLERS } from "./handlers/notifications";
import { OTLP_HANDLERS } from "./handlers/otlp";
import { OUTCOME_HANDLERS } from "./handlers/outcomes";
import { OVERVIEW_HANDLERS } from "./handlers/overview";
import { PASSKEY_HANDLERS } from "./handlers/passkeys";
import { PERSON_HANDLERS } from "./handlers/people";
import { QUEUE_HANDLERS } from "./handlers/queue";
import { RECORD_HANDLERS } from "./handlers/records";
import { REPORT_HANDLERS } from "./handlers/reports";
import { RUN_HANDLERS } from "./handlers/runs";
import { SERVICE_HANDLERS } from "./handlers/service";
import { SIMULATION_HANDLERS } from "./handlers/simulations";
import { SOURCE_LIST_HANDLERS } from "./handlers/source-list";
import { SSO_HANDLERS } from "./handlers/sso";
import { STATEMENT_HANDLERS } from "./handlers/statements";
import { readInput } from "./read-input";
import { BrokenUpload } from "./read-upload";
import { downloadReply, jsonReply, otlpReply, problemReply } from "./replies";

const HANDLERS: Handlers<RouteName> = {
  ...ACTION_HANDLERS,
  ...CALL_HANDLERS,
  ...RUN_HANDLERS,
  ...EVIDENCE_HANDLERS,
  ...GRANT_HANDLERS,
  ...OUTCOME_HANDLERS,
  ...QUEUE_HANDLERS,
  ...DESK_HANDLERS,
  ...CONFIG_HANDLERS,
  ...SOURCE_LIST_HANDLERS,
  ...OVERVIEW_HANDLERS,
  ...DATASET_HANDLERS,
  ...DEFINITION_HANDLERS,
  ...REPORT_HANDLERS,
  ...STATEMENT_HANDLERS,
  ...RECORD_HANDLERS,
  ...DIRECTORY_HANDLERS,
  ...COLLECTION_HANDLERS,
  ...OTLP_HANDLERS,
  ...COHORT_HANDLERS,
  ...SIMULATION_HANDLERS,
  ...LOG_HANDLERS,
  ...AUDIT_HANDLERS,
  ...ERASURE_HANDLERS,
  ...PASSKEY_HANDLERS,
  ...SSO_HANDLERS,
  ...CHANGE_REQUEST_HANDLERS,
  ...NOTIFICATION_HANDLERS,
  ...SERVICE_HANDLERS,
  ...PERSON_HANDLERS,
  ...ACCOUNT_HANDLERS,
};

/** `Handlers` ties each handler to its own route; the loop that mounts them can only see them all alike. */
type AnyHandler = (call: object) => Answer<unknown> | Promise<Answer<unknown>>;

async function answer(
  runtime: Runtime,
  c: Context,
  route: Route,
  handler: AnyHandler,
): Promise<Answer<unknown>> {
  const identity = await authenticate(runtime, c, route.access);
  if (!identity.ok) return identity;

  const input = await readInput(c, route);
  const disconnected = (): AbortSignal => c.req.raw.signal;
  const result = input.ok
    ? await handler({ runtime, disconnected, ...identity.value, ...input.value })
    : input;

  // A record's use case checks the credential as it loads. One that has lapsed is told so, and nothing else.
  if (!result.ok && "caller" in identity.value) {
    const live = await verifyCaller(runtime, identity.value.caller);
    if (!live.ok) return live;
  }
  return result;
}

function refusalFor(runtime: Runtime, c: Context, error: unknown): Refused {
  if (error instanceof BrokenUpload) return error.refused;
  const request = `${c.req.method} ${c.req.path}`;
  if (error instanceof Error && isOutage(error)) {
    runtime.log.warn({ request }, `The database is unavailable: ${error.message}`);
    return refuse("unavailable", "The database cannot be reached. Send the same request again.");
  }
  runtime.log.error({ err: error, request }, "A request failed");
  return refuse("internal-error", "Obligo could not answer. The server's log has the cause.");
}

export function createApi(runtime: Runtime): Hono {
  const app = new Hono();
  for (const [name, handler] of Object.entries(HANDLERS) as [RouteName, AnyHandler][]) {
    const route: Route = ROUTES[name];
    const [method = "", path = ""] = name.split(" ");
    app.on(method, API_PREFIX + path.replace(/\{(\w+)\}/g, ":$1"), async (c) => {
      const result = await answer(runtime, c, route, handler).catch((error: unknown): Answer<unknown> =>
        refusalFor(runtime, c, error),
      );
      if (route.otlp) return otlpReply(c, result);
      if (!result.ok) return problemReply(result.refusal);
      if (route.download) return downloadReply(result.value as Download);
      return jsonReply(result.value, route.creates && !result.existed ? 201 : 200);
    });
  }
  app.notFound((c) =>
    problemReply({
      code: "not-found",
      detail: `No route answers ${c.req.method} at this path. ${API_PREFIX}/openapi.json lists them all.`,
    }),
  );
  app.onError((error, c) => problemReply(refusalFor(runtime, c, error).refusal));
  return app;
}
