import { rename } from "node:fs/promises";
import { join } from "node:path";
import { clusterFiles, readPostmaster } from "@/lib/server/runtime/postgres/cluster-files";
import type { ServerProcess } from "@/test/server-process";

/** Stops a server's private PostgreSQL. Obligo starts it again, but can only once its settings are back. */
export async function whileDatabaseIsDown({ dataDir }: ServerProcess, meanwhile: () => Promise<void>) {
  const files = clusterFiles(dataDir);
  const postmaster = await readPostmaster(files);
  if (!postmaster) throw new Error("The server has no PostgreSQL of its own running");
  const settings = join(files.clusterDir, "postgresql.conf");
  await rename(settings, `${settings}.away`);
  try {
    process.kill(postmaster.pid, "SIGINT");
    await meanwhile();
  } finally {
    await rename(`${settings}.away`, settings);
  }
}
