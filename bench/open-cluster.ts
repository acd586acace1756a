import type { Closers } from "@/lib/server/runtime/closers";
import { clusterFiles, readPostmaster } from "@/lib/server/runtime/postgres/cluster-files";
import { startPrivatePostgres } from "@/lib/server/runtime/postgres/private-postgres";
import { createTempFolder } from "@/test/temp-folder";

/** An empty PostgreSQL, set up as a server's private one is. */
export async function openCluster(closers: Closers): Promise<{ url: string; pid: number }> {
  const folder = await createTempFolder();
  closers.add(folder.remove);
  const cluster = await startPrivatePostgres({
    dataDir: folder.path,
    postgresBin: process.env.OBLIGO_POSTGRES_BIN,
  });
  closers.add(() => cluster.stop());
  return { url: cluster.url, pid: Number((await readPostmaster(clusterFiles(folder.path)))?.pid) };
}
