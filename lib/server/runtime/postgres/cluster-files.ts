import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { readIfPresent } from "../data-folder";
import { StartupError } from "../startup-error";
import { runAs } from "./system-user";

export const ROLE = "obligo";

export interface ClusterFiles {
  clusterDir: string;
  passwordFile: string;
  pidFile: string;
  logFile: string;
}

export interface Postmaster {
  pid: number;
  port: number;
}

export function clusterFiles(dataDir: string): ClusterFiles {
  const clusterDir = join(dataDir, "postgres");
  return {
    clusterDir,
    passwordFile: join(dataDir, "postgres-password"),
    pidFile: join(clusterDir, "postmaster.pid"),
    logFile: join(clusterDir, "server.log"),
  };
}

/** The major version that made the cluster, or undefined if there is none yet. */
export async function readMajor({ clusterDir }: ClusterFiles): Promise<number | undefined> {
  if (!existsSync(clusterDir)) return undefined;
  const text = await readIfPresent(join(clusterDir, "PG_VERSION"));
  if (text !== undefined && /^\d+$/.test(text)) return Number(text);
  throw new StartupError(
    `${clusterDir} has no readable PG_VERSION, so it is not a database. Restore it, or move it away.`,
  );
}

export async function readPassword({ passwordFile }: ClusterFiles): Promise<string> {
  const password = await readIfPresent(passwordFile);
  if (password) return password;
  throw new StartupError(`The database's password, ${passwordFile}, is missing. Restore it from a backup.`);
}

export function clusterUrl(password: string, port: number): string {
  return `postgresql://${ROLE}:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres?sslmode=disable`;
}

/** The state and the program of a process, as "S postgres". Empty if there is no such process. */
async function describeProcess(pid: number): Promise<string> {
  // A small container has /proc but no ps; macOS is the other way round.
  if (process.platform !== "linux") {
    return runAs(undefined, "ps", ["-o", "state=,ucomm=", "-p", String(pid)]).catch(() => "");
  }
  const status = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => "");
  return status.replace(/^\d+ \((.*)\) (\w).*/s, "$2 $1");
}

/** After a restart the id may be another program's, and in a container a killed process may stay a zombie. */
async function isPostgres(pid: number): Promise<boolean> {
  return /^[^ZX]\S* +\.?post(gres|master)/.test(await describeProcess(pid));
}

/** The live server that the cluster's pid file names. */
export async function readPostmaster({ pidFile }: ClusterFiles): Promise<Postmaster | undefined> {
  const [pid, , , port] = ((await readIfPresent(pidFile)) ?? "").split("\n").map(Number);
  return pid && port && (await isPostgres(pid)) ? { pid, port } : undefined;
}

/** PostgreSQL takes any live process with the recorded id for a running server, and then will not start. */
export async function removeStalePidFile({ pidFile }: ClusterFiles): Promise<void> {
  const pid = Number.parseInt((await readIfPresent(pidFile)) ?? "");
  if (!pid || !(await isPostgres(Math.abs(pid)))) await rm(pidFile, { force: true });
}
