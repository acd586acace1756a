import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { freePort } from "../lib/server/runtime/free-port";
import { PACKAGE_ROOT } from "../lib/server/runtime/package-root";
import { OWNER } from "./sign-in";
import { createTempFolder } from "./temp-folder";

export const OBLIGO_BIN = join(PACKAGE_ROOT, "bin", "obligo.mjs");

export interface ServerOptions {
  /** Added to the server's variables; undefined unsets one. Without OBLIGO_ADMIN_*, it prints a set-up link. */
  env?: Record<string, string | undefined>;
  /** Default: `obligo serve` of this clone, which must be built. */
  command?: [string, ...string[]];
  cwd?: string;
  uid?: number;
}

export interface ServerProcess {
  url: string;
  dataDir: string;
  /** Its variables: with them another server, or a command, uses the same port and data. */
  env: NodeJS.ProcessEnv;
  pid: number;
  /** All that it has printed. */
  output(): string;
  /** Sends a signal to this one process, and resolves to its exit code. The data stays. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
  /** Stops it, and removes the data folder if it was made for it. */
  stop: () => Promise<void>;
}

/** Ours, less whatever would point a test at a developer's own Obligo. */
export function inheritedEnv(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of Object.keys(env)) {
    if (/^(OBLIGO_(?!POSTGRES_BIN)|DATABASE_URL$|HOST$)/.test(name)) env[name] = undefined;
  }
  return env;
}

function whenRunning(child: ChildProcess, output: () => string): Promise<void> {
  return new Promise((resolve, reject) => {
    child.stdout?.on("data", () => {
      if (output().includes("Obligo is running at")) resolve();
    });
    child.on("error", reject);
    child.on("close", (code) => reject(new Error(`The server ended with exit code ${code}:\n${output()}`)));
  });
}

/** Runs the built server on a free port and an empty data folder. Rejects with its output if it does not start. */
export async function startServerProcess(options: ServerOptions = {}): Promise<ServerProcess> {
  const folder = options.env?.OBLIGO_DATA_DIR ? undefined : await createTempFolder();
  const dataDir = options.env?.OBLIGO_DATA_DIR ?? join(folder?.path ?? "", "data");
  const port = options.env?.PORT ?? String(await freePort());
  const env = {
    ...inheritedEnv(),
    OBLIGO_ADMIN_EMAIL: OWNER.email,
    OBLIGO_ADMIN_PASSWORD: OWNER.password,
    ...options.env,
    OBLIGO_DATA_DIR: dataDir,
    PORT: port,
  };
  const [command, ...args] = options.command ?? [process.execPath, OBLIGO_BIN, "serve"];
  const { cwd, uid } = options;
  const child = spawn(command, args, { env, cwd, uid, gid: uid, stdio: ["ignore", "pipe", "pipe"] });

  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (printed += text));
  }
  const output = (): string => printed;
  const kill = async (signal: NodeJS.Signals): Promise<number | null> => {
    if (child.kill(signal)) await once(child, "exit");
    return child.exitCode;
  };
  const stop = async (): Promise<void> => {
    await kill("SIGTERM");
    await folder?.remove();
  };

  try {
    await whenRunning(child, output);
  } catch (error) {
    await folder?.remove();
    throw error;
  }
  return { url: `http://127.0.0.1:${port}`, dataDir, env, pid: Number(child.pid), output, kill, stop };
}
