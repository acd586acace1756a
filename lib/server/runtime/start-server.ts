import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { ensureOwner } from "@/lib/server/people/ensure-owner";
import { setupLink } from "@/lib/server/people/setup-link";
import { endBarredSignIns } from "@/lib/server/sign-in/end-barred-sign-ins";
import { exposeSignIn } from "@/lib/server/sign-in/expose-sign-in";
import { Closers } from "./closers";
import { connectRuntime } from "./connect-runtime";
import type { ServerSettings } from "./environment";
import { listen, type HttpServer } from "./http/http-server";
import { openPages } from "./http/pages";
import { routeRequest } from "./http/route-request";
import { keepAlive } from "./postgres/keep-alive";
import { startPrivatePostgres } from "./postgres/private-postgres";
import type { Runtime } from "./runtime";
import { isOtherSecret, OTHER_SECRET_REMEDY, recordSecret } from "./secret";
import { StartupError } from "./startup-error";
import { startSweeper } from "./sweeper";

export interface ServerParts {
  settings: ServerSettings;
  log: Logger;
  /** Passed in, because the API is a layer above this one. */
  createApi: (runtime: Runtime) => { fetch: Parameters<typeof getRequestListener>[0] };
}

export interface RunningServer {
  /** While there is no owner, the link that creates one. */
  setupLink: string | null;
  stop(): Promise<void>;
}

async function runPrivatePostgres({ settings, log }: ServerParts, closers: Closers): Promise<string> {
  const postgres = await startPrivatePostgres(settings);
  closers.add(() => postgres.stop());
  closers.add(keepAlive(postgres, log));
  return postgres.url;
}

async function createOwner(runtime: Runtime, { owner }: ServerSettings): Promise<void> {
  const result = owner && (await ensureOwner(runtime, owner));
  if (result?.ok === false) {
    throw new StartupError(
      `Cannot create the owner from OBLIGO_ADMIN_EMAIL and OBLIGO_ADMIN_PASSWORD: ${result.refusal.detail}`,
    );
  }
}

async function checkSecret({ pool, secret, log }: Runtime, { newSecret }: ServerSettings): Promise<void> {
  await recordSecret(pool, secret, { replace: newSecret });
  if (await isOtherSecret(pool, secret))
    log.error(
      `The secret is not this database's, so sign-ins, permits and signatures will not agree. ${OTHER_SECRET_REMEDY}`,
    );
}

/** Waiters are let go only once a proxy has had time to see the health, or it would send them straight back. */
async function handOver(http: HttpServer, { wakeups, settings, log }: Runtime): Promise<void> {
  http.turnUnready();
  log.info({ waiters: wakeups.countWaiters() }, "Stopping");
  await sleep(settings.operation.stopDelayMs);
  const closing = http.close();
  wakeups.release();
  const unanswered = await closing;
  if (unanswered > 0) log.warn({ unanswered }, "Some requests did not finish in time, and were cut off");
}

async function open(parts: ServerParts, closers: Closers): Promise<string | null> {
  const { settings, log, createApi } = parts;
  // The port comes first, so that a busy one is reported before anything is created.
  const http = await listen(settings.host, settings.port);
  closers.add(() => http.close());

  const databaseUrl = settings.databaseUrl ?? (await runPrivatePostgres(parts, closers));
  const runtime = await connectRuntime(settings, databaseUrl, log);
  closers.add(() => runtime.close());
  await checkSecret(runtime, settings);
  await createOwner(runtime, settings);
  await endBarredSignIns(runtime);
  const link = await setupLink(runtime);

  // This swaps the global Request and Response for lighter ones, which halves the cost of HTTP. It comes
  // before Next loads, so that all of Next extends the same classes.
  const api = getRequestListener(createApi(runtime).fetch);
  exposeSignIn(runtime);
  const pages = await openPages(settings, http.server);
  closers.add(pages.close);

  // Only now, since loading Next holds the event loop, perhaps for long enough that a first connection times out.
  const sweeper = startSweeper(runtime);
  closers.add(() => sweeper.stop());

  http.open(routeRequest({ api, pages: pages.handle, proxyHops: settings.proxyHops, log }));
  // Requests in hand are answered before anything that they use is closed.
  closers.add(() => handOver(http, runtime));
  return link;
}

/** Starts all of Obligo. If a part fails to start, those before it are stopped again. */
export async function startServer(parts: ServerParts): Promise<RunningServer> {
  const closers = new Closers();
  try {
    return { setupLink: await open(parts, closers), stop: () => closers.closeAll() };
  } catch (error) {
    await closers.closeAll();
    throw error;
  }
}
