import { execFileSync } from "node:child_process";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { LOOPBACK_WEBHOOKS } from "@/test/receivers";
import { startServerProcess } from "@/test/server-process";

/** Builds what is out of date, and starts the one server of the run. Workers inherit its URL. */
export default async function globalSetup() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: PACKAGE_ROOT, stdio: "inherit" });
  const server = await startServerProcess({ env: LOOPBACK_WEBHOOKS });
  process.env.JOURNEY_SERVER_URL = server.url;
  return server.stop;
}
