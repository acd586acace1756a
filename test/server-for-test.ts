import { onTestFinished } from "vitest";
import { clusterFiles, readPostmaster } from "@/lib/server/runtime/postgres/cluster-files";
import { type ServerOptions, type ServerProcess, startServerProcess } from "./server-process";

/** A built server that stops when the running test ends. */
export async function serverForTest(options?: ServerOptions): Promise<ServerProcess> {
  const server = await startServerProcess(options);
  onTestFinished(server.stop);
  return server;
}

export async function healthOf({ url }: ServerProcess): Promise<number> {
  return (await fetch(`${url}/api/v1/health`)).status;
}

/** The id of the server's private PostgreSQL, while that runs. */
export async function postgresPid({ dataDir }: ServerProcess): Promise<number | undefined> {
  return (await readPostmaster(clusterFiles(dataDir)))?.pid;
}
