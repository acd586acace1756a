import { inject, onTestFinished } from "vitest";
import { clusterFiles, readPostmaster } from "@/lib/server/runtime/postgres/cluster-files";
import { copyFolder } from "./prepared-folder";
import { type ServerOptions, type ServerProcess, startServerProcess } from "./server-process";

/** A built server that stops when the running test ends. */
export async function serverForTest(options?: ServerOptions): Promise<ServerProcess> {
  const server = await startServerProcess(options);
  onTestFinished(server.stop);
  return server;
}

/** The same with a PostgreSQL of its own that has been made already, for a test that is not about the first start. */
export async function preparedServerForTest(options?: ServerOptions): Promise<ServerProcess> {
  const folder = await copyFolder(inject("preparedFolder"));
  onTestFinished(folder.remove);
  return serverForTest({ ...options, env: { ...options?.env, OBLIGO_DATA_DIR: folder.path } });
}

export async function healthOf({ url }: ServerProcess): Promise<number> {
  return (await fetch(`${url}/api/v1/health`)).status;
}

/** The id of the server's private PostgreSQL, while that runs. */
export async function postgresPid({ dataDir }: ServerProcess): Promise<number | undefined> {
  return (await readPostmaster(clusterFiles(dataDir)))?.pid;
}
