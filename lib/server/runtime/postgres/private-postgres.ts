import { setTimeout as sleep } from "node:timers/promises";
import { createDataFolder } from "../data-folder";
import { freePort } from "../free-port";
import { StartupError } from "../startup-error";
import { withConnection } from "../with-connection";
import { chooseBinaries } from "./binaries";
import { type Cluster, createCluster, startCluster, stopCluster } from "./cluster-control";
import {
  type ClusterFiles,
  clusterFiles,
  clusterUrl,
  readMajor,
  readPassword,
  readPostmaster,
} from "./cluster-files";
import { lockFolder } from "./folder-lock";
import { admit, chooseUser } from "./system-user";

export interface PrivatePostgresOptions {
  dataDir: string;
  /** A folder of PostgreSQL's programs, or "embedded". Without it they are searched for. */
  postgresBin?: string | undefined;
}

export interface PrivatePostgres {
  url: string;
  /** Starts the server again, at the same address, if it has died. Says whether it had to. */
  revive(): Promise<boolean>;
  stop(): Promise<void>;
}

export class FolderInUse extends StartupError {}

/** How long the processes of a killed or stopping server get to go. */
const SETTLE_MS = 15_000;
const RETRY_MS = 250;

/** The port of the server that runs on the cluster now, once it has let us in. */
async function runningPort(files: ClusterFiles, password: string): Promise<number | undefined> {
  const postmaster = await readPostmaster(files);
  if (!postmaster) return undefined;
  const url = clusterUrl(password, postmaster.port);
  return withConnection(url, () => Promise.resolve(postmaster.port)).catch(() => undefined);
}

/** Adopts a server that a killed Obligo left running, or starts one. */
async function adoptOrStart(cluster: Cluster, password: string): Promise<number> {
  const deadline = Date.now() + SETTLE_MS;
  for (;;) {
    const adopted = await runningPort(cluster, password);
    if (adopted !== undefined) return adopted;
    try {
      const port = await freePort();
      await startCluster(cluster, port);
      return port;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function prepareCluster({ dataDir, postgresBin }: PrivatePostgresOptions): Promise<Cluster> {
  const files = clusterFiles(dataDir);
  const user = await chooseUser(files.clusterDir);
  if (user) await admit(user, dataDir);
  const major = await readMajor(files);
  const cluster = {
    ...files,
    user,
    binDir: await chooseBinaries({ dataDir, user, only: postgresBin }, major),
  };
  if (major === undefined) await createCluster(cluster);
  return cluster;
}

/** Runs the data folder's own PostgreSQL, creating it on first use, and holds the folder until `stop`. */
export async function startPrivatePostgres(options: PrivatePostgresOptions): Promise<PrivatePostgres> {
  const { dataDir } = options;
  if (process.platform === "win32") {
    throw new StartupError("On Windows, set DATABASE_URL to a PostgreSQL database, or run Obligo in WSL.");
  }
  await createDataFolder(dataDir);
  const lock = await lockFolder(dataDir);
  if (!lock) {
    throw new FolderInUse(
      `Another Obligo is running on ${dataDir}. Stop it, or set OBLIGO_DATA_DIR to another folder.`,
    );
  }
  try {
    const cluster = await prepareCluster(options);
    const password = await readPassword(cluster);
    const port = await adoptOrStart(cluster, password);
    return {
      url: clusterUrl(password, port),
      async revive() {
        if (await readPostmaster(cluster)) return false;
        await startCluster(cluster, port);
        return true;
      },
      async stop() {
        try {
          await stopCluster(cluster).catch(async (error: unknown) => {
            // A service manager may have signalled it at the same time as us.
            if (await readPostmaster(cluster)) throw error;
          });
        } finally {
          await lock.release();
        }
      },
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** The address of the PostgreSQL that another Obligo runs on the folder. */
export async function joinPrivatePostgres(dataDir: string): Promise<string> {
  const files = clusterFiles(dataDir);
  const password = await readPassword(files);
  const port = await runningPort(files, password);
  if (port !== undefined) return clusterUrl(password, port);
  throw new StartupError(`The Obligo on ${dataDir} is starting or stopping. Try again in a moment.`);
}
