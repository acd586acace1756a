import { getRequestListener } from "@hono/node-server";
import { encode } from "next-auth/jwt";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { afterAll, beforeAll, inject } from "vitest";
import { createApi } from "@/lib/api/app";
import { sessionCookieName } from "@/lib/server/access/identify";
import { ensureOwner } from "@/lib/server/people/ensure-owner";
import { readRuntimeSettings } from "@/lib/server/runtime/environment";
import { createLog } from "@/lib/server/runtime/log";
import { openRuntime, type Runtime } from "@/lib/server/runtime/runtime";
import { startSweeper } from "@/lib/server/runtime/sweeper";
import { signIn } from "@/lib/server/sign-in/sign-in";
import type { Headers } from "./api-client";
import { createTestDatabase } from "./database";
import { OWNER, type Login } from "./sign-in";

const TEST_SECRET = "a-secret-only-for-these-tests-0123456789";

export interface ApiOptions {
  /** Default: a fresh one. Name another API's to stand for a second process, or for a restart. */
  databaseUrl?: string;
  port?: number;
  /** Variables of sign-in, outbound connections and operation. */
  env?: Record<string, string>;
  secret?: string;
  log?: Logger;
  /** False shows that nothing waits for it. */
  sweeper?: boolean;
  /** False leaves the server as it is before set-up. */
  owner?: boolean;
  /** Needed only outside vitest. */
  computingEntry?: string;
}

export interface TestApi {
  url: string;
  databaseUrl: string;
  runtime: Runtime;
  signIn: (login: Login) => Promise<Headers>;
  stop: () => Promise<void>;
}

/** The real API on a real database and a loopback port, in this process and without the pages. */
export async function startApi(options: ApiOptions = {}): Promise<TestApi> {
  const { secret = TEST_SECRET, log = createLog("error") } = options;
  const databaseUrl = options.databaseUrl ?? (await createTestDatabase());
  // A client that is waiting for a restart connects at once, before there is anything to answer it.
  const server = createServer((request) => request.socket.destroy()).listen(options.port ?? 0, "127.0.0.1");
  // Client and server share an event loop. After a busy spell, the default would close a connection just as it is reused.
  server.keepAliveTimeout = 600_000;
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const runtime = await openRuntime({
    databaseUrl,
    publicUrl: url,
    secret,
    log,
    settings: readRuntimeSettings(options.env ?? {}),
    computingEntry: options.computingEntry ?? inject("computingEntry"),
  });
  if (options.owner !== false) await ensureOwner(runtime, OWNER);
  const sweeper = options.sweeper === false ? undefined : startSweeper(runtime);
  server.removeAllListeners("request");
  server.on("request", getRequestListener(createApi(runtime).fetch, { overrideGlobalObjects: false }));

  let stopped: Promise<void> | undefined;
  async function stop() {
    server.close().closeAllConnections();
    await sweeper?.stop();
    await runtime.close();
  }

  return {
    url,
    databaseUrl,
    runtime,
    async signIn(login) {
      const signedIn = await signIn(runtime, { ...login, address: null });
      if (!signedIn.ok) throw new Error(`${login.email} could not sign in: ${signedIn.refusal.detail}`);
      const token = await encode({ token: { sub: signedIn.value }, secret });
      return { cookie: `${sessionCookieName(url)}=${token}`, origin: url };
    },
    stop: () => (stopped ??= stop()),
  };
}

/** One API for all the tests of a file. Its fields are there from the first test on. */
export function useApi(options?: ApiOptions): TestApi {
  const api = {} as TestApi;
  beforeAll(async () => void Object.assign(api, await startApi(options)));
  afterAll(() => api.stop());
  return api;
}
