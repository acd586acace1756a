import { randomBytes } from "node:crypto";
import { freePort } from "@/lib/server/runtime/free-port";
import { startServerProcess, type ServerProcess } from "@/test/server-process";
import type { Ledger } from "../ledger";
import { waitUntil } from "../wait-until";

const SERVERS = 3;

export interface ServerOptions {
  /** The `obligo` command. */
  program: string;
  databaseUrl: string;
  dataDir: string;
  ledger: Ledger;
}

export interface Servers {
  ports: number[];
  /** The public address of all three, and the first one's own. */
  url: string;
  start(): Promise<void>;
  kill(server: number): Promise<void>;
  /** As a service manager would, it tries again if the database is away. */
  restart(server: number): Promise<void>;
  stop(): Promise<void>;
}

/** Processes of `obligo serve`. Each error that one logs, and each ending that was not asked for, is a complaint. */
export async function prepareServers({
  program,
  databaseUrl,
  dataDir,
  ledger,
}: ServerOptions): Promise<Servers> {
  const ports: number[] = [];
  while (ports.length < SERVERS) ports.push(...[await freePort()].filter((port) => !ports.includes(port)));
  const url = `http://127.0.0.1:${ports[0]}`;
  const env = {
    DATABASE_URL: databaseUrl,
    OBLIGO_DATA_DIR: dataDir,
    OBLIGO_LOG_LEVEL: "error",
    OBLIGO_SECRET: randomBytes(32).toString("hex"),
    OBLIGO_URL: url,
  };
  const processes = new Map<number, Promise<ServerProcess>>();
  let stopped = false;

  function launch(server: number): Promise<ServerProcess> {
    const starting = startServerProcess({
      command: [process.execPath, program, "serve"],
      env: { ...env, PORT: String(ports[server]) },
    });
    processes.set(server, starting);
    return starting;
  }

  async function end(server: number, signal: NodeJS.Signals, exitCode: number | null): Promise<void> {
    const starting = processes.get(server);
    processes.delete(server);
    const running = await starting?.catch(() => undefined);
    if (!running) return;
    const complain = (text: string): void => ledger({ type: "complaint", text: `Server ${server}: ${text}` });
    const code = await running.kill(signal);
    if (code !== exitCode) complain(`It ended with ${code}. ${running.output().slice(-2000)}`);
    for (const line of running.output().split("\n")) if (line.startsWith("{")) complain(line);
  }

  return {
    ports,
    url,
    start: async () => void (await Promise.all(ports.map((_, server) => launch(server)))),
    kill: (server) => end(server, "SIGKILL", null),
    restart: (server) =>
      waitUntil(
        `server ${server} starts`,
        () =>
          stopped ||
          launch(server).then(
            () => true,
            () => false,
          ),
      ),
    async stop() {
      stopped = true;
      await Promise.all(ports.map((_, server) => end(server, "SIGTERM", 0)));
    },
  };
}
