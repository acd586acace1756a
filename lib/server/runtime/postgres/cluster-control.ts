import { chown, mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { keptSecret, readIfPresent, syncFolder } from "../data-folder";
import { errorMessage, StartupError } from "../startup-error";
import { type ClusterFiles, removeStalePidFile, ROLE } from "./cluster-files";
import { runAs, type SystemUser } from "./system-user";

export interface Cluster extends ClusterFiles {
  binDir: string;
  user: SystemUser | undefined;
}

/** Recovery after a crash replays the log, which can take minutes on a slow disk. */
const CONTROL_TIMEOUT_SECONDS = 600;
const LOG_BYTES = 10 * 1024 * 1024;

const SETTINGS = [
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
  // A failed statement's text and row can hold a payload, which must stay erasable.
  "log_min_error_statement=panic",
  "log_error_verbosity=terse",
  "log_checkpoints=off",
];

/** pg_ctl pastes its arguments into a shell command, so the path of the data folder is never among them. */
function control({ binDir, user, clusterDir }: Cluster, args: string[]): Promise<string> {
  const waiting = ["--wait", `--timeout=${CONTROL_TIMEOUT_SECONDS}`];
  return runAs(user, join(binDir, "pg_ctl"), [...args, ...waiting], clusterDir);
}

/** Made aside and then renamed, so that an interrupted first start leaves no half of a cluster. */
export async function createCluster({ binDir, user, clusterDir, passwordFile }: Cluster): Promise<void> {
  const draft = `${clusterDir}.new`;
  const [draftCluster, draftPassword] = [join(draft, "cluster"), join(draft, "password")];
  await rm(draft, { recursive: true, force: true, maxRetries: 5 });
  await mkdir(draft, { mode: 0o700 });
  await writeFile(draftPassword, await keptSecret(passwordFile), { mode: 0o600 });
  if (user) for (const path of [draft, draftPassword]) await chown(path, user.uid, user.gid);
  try {
    await runAs(user, join(binDir, "initdb"), [
      ...["--pgdata", draftCluster, "--username", ROLE, "--pwfile", draftPassword],
      ...["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--data-checksums"],
    ]);
    await rename(draftCluster, clusterDir);
  } catch (cause) {
    throw new StartupError(`Cannot create a database in ${clusterDir}. ${errorMessage(cause)}`, { cause });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await syncFolder(dirname(clusterDir));
}

export async function startCluster(cluster: Cluster, port: number): Promise<void> {
  const { logFile } = cluster;
  await removeStalePidFile(cluster);
  const log = await stat(logFile).catch(() => undefined);
  if (log && log.size > LOG_BYTES) await rename(logFile, `${logFile}.old`);
  const options = [`port=${port}`, ...SETTINGS].map((setting) => `-c ${setting}`).join(" ");
  try {
    await control(cluster, ["start", "--log", basename(logFile), "--options", options]);
  } catch (cause) {
    const lastLines = (await readIfPresent(logFile))?.split("\n").slice(-4).join("\n");
    throw new StartupError(
      `PostgreSQL did not start. From ${logFile}:\n${lastLines ?? errorMessage(cause)}`,
      {
        cause,
      },
    );
  }
}

export async function stopCluster(cluster: Cluster): Promise<void> {
  await control(cluster, ["stop", "--mode=fast"]);
}
