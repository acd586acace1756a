import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import type { ServerSettings } from "../environment";
import { PACKAGE_ROOT } from "../package-root";
import { StartupError } from "../startup-error";
import { withBuiltFiles } from "./built-files";
import { restingAsyncStorage } from "./rest-async-storage";
import type { Handler } from "./route-request";

export interface Pages {
  handle: Handler;
  close: () => Promise<void>;
}

export async function openPages(settings: ServerSettings, server: Server): Promise<Pages> {
  const { development, publicUrl, host, port } = settings;
  if (!development && !existsSync(join(PACKAGE_ROOT, ".next", "BUILD_ID"))) {
    throw new StartupError(`The pages are not built. Run "npm run build" in ${PACKAGE_ROOT}.`);
  }
  // Next, React and next-auth read these as they load.
  Object.assign(process.env, {
    NODE_ENV: development ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXTAUTH_URL: publicUrl,
  });
  const { default: next } = await import("next");
  const app = next({
    dir: PACKAGE_ROOT,
    dev: development,
    hostname: host,
    port,
    // Next takes over every request with an Upgrade header, which only its hot reloading needs. Java's HTTP
    // client sends one on ordinary API calls, so in production Next gets a server that never listens.
    httpServer: development ? server : createServer(),
  });
  await app.prepare();
  const handle = app.getRequestHandler();
  const close = (): Promise<void> => app.close();
  // In development Next also works between requests, and its files change.
  if (development) return { handle, close };
  return {
    handle: withBuiltFiles(join(PACKAGE_ROOT, ".next", "static"), restingAsyncStorage(handle)),
    close,
  };
}
