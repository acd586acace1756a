import { Hono } from "hono";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { refuse, type Refused } from "@/lib/contracts/result";
import { ROUTES, type RouteName } from "@/lib/contracts/routes";
import type { Download, Route } from "@/lib/contracts/routes/route";
import { verifyCaller } from "@/lib/server/access/enter-account";
import { scrapeMetrics } from "@/lib/server/operations/scrape-metrics";
import { METRICS_PATH } from "@/lib/server/runtime/http/route-request";
import type { Runtime } from "@/lib/server/runtime/runtime";
import { isOutage } from "@/lib/server/store/is-outage";
import { takeTurns } from "@/lib/server/store/take-turns";
import type { ApiContext, ApiEnv } from "./api-context";
import { authenticate, bearerToken } from "./authenticate";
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
import { recordRequest } from "./record-request";
import { downloadReply, jsonReply, otlpReply, problemReply, scrapeReply } from "./replies";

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
  c: ApiContext,
  name: RouteName,
  handler: AnyHandler,
): Promise<Answer<unknown>> {
  const route: Route = ROUTES[name];
  const identity = await authenticate(runtime, c, name, route.access);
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

function refusalFor({ log }: Runtime, route: string, err: unknown): Refused {
  if (err instanceof BrokenUpload) return err.refused;
  if (isOutage(err)) {
    log.warn({ err, route }, "The database is unavailable");
    return refuse("unavailable", "The database cannot be reached. Send the same request again.");
  }
  log.error({ err, route }, "A request failed");
  return refuse("internal-error", "Obligo could not answer. The server's log has the cause.");
}

function replyFor({ log }: Runtime, c: ApiContext, name: RouteName, result: Answer<unknown>): Response {
  const route: Route = ROUTES[name];
  if (route.otlp) return otlpReply(c, result);
  if (!result.ok) return problemReply(result.refusal);
  if (!route.download) return jsonReply(result.value, route.creates && !result.existed ? 201 : 200);
  return downloadReply(result.value as Download, (err) => {
    // The status has gone out, so only cutting the connection can tell the client that the file is not whole.
    if (!c.env.outgoing.destroyed) log.error({ err, route: name }, "A download broke off");
    c.env.outgoing.destroy();
  });
}

/** Enough to keep the database busy. More would only wait for a connection, with what they had read so far in memory. */
const CONSOLE_READS_AT_ONCE = 24;

function isConsoleRead({ req }: ApiContext, { access }: Route): boolean {
  const isAtOnce = req.method === "GET" && req.query("wait") === undefined;
  return isAtOnce && access.to !== "anyone" && bearerToken(req.header("authorization")) === undefined;
}

export function createApi(runtime: Runtime): Hono<ApiEnv> {
  const app = new Hono<ApiEnv>();
  const inTurn = takeTurns(CONSOLE_READS_AT_ONCE);
  for (const [name, handler] of Object.entries(HANDLERS) as [RouteName, AnyHandler][]) {
    const [method = "", path = ""] = name.split(" ");
    app.on(method, API_PREFIX + path.replace(/\{(\w+)\}/g, ":$1"), async (c) => {
      const since = performance.now();
      const work = (): Promise<Answer<unknown>> => answer(runtime, c, name, handler);
      const result = await runtime.inHand
        .during(isConsoleRead(c, ROUTES[name]) ? inTurn(work) : work())
        .catch((error: unknown): Answer<unknown> => refusalFor(runtime, name, error));
      const reply = replyFor(runtime, c, name, result);
      const code = result.ok ? undefined : result.refusal.code;
      recordRequest(runtime, { route: name, status: reply.status, since, code, key: c.get("keyId") });
      return reply;
    });
  }
  app.get(METRICS_PATH, async (c) => {
    const scraped = await scrapeMetrics(runtime, bearerToken(c.req.header("authorization")));
    return scraped.ok ? scrapeReply(scraped.value) : problemReply(scraped.refusal);
  });
  app.notFound((c) => {
    recordRequest(runtime, { route: "unknown", status: 404, since: performance.now() });
    return problemReply({
      code: "not-found",
      detail: `No route answers ${c.req.method} at this path. ${API_PREFIX}/openapi.json lists them all.`,
    });
  });
  app.onError((error) => problemReply(refusalFor(runtime, "unknown", error).refusal));
  return app;
}
