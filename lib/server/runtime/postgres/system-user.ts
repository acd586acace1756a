import { execFile } from "node:child_process";
import { chmod, stat } from "node:fs/promises";
import { promisify } from "node:util";
import { StartupError } from "../startup-error";

const execute = promisify(execFile);

/** Whom PostgreSQL runs as when Obligo runs as root, which PostgreSQL refuses to be. */
export interface SystemUser {
  uid: number;
  gid: number;
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/**
 * Runs a program as the user, or as ourselves without one. It sees none of our environment's secrets, and
 * takes the folder that it runs in for its cluster.
 */
export async function runAs(
  user: SystemUser | undefined,
  program: string,
  args: string[],
  cwd = "/",
): Promise<string> {
  const { PATH, LD_LIBRARY_PATH, NODE_ENV } = process.env;
  const env = { PATH, LD_LIBRARY_PATH, NODE_ENV, LC_ALL: "C", PGDATA: cwd };
  return (await execute(program, args, { ...user, cwd, env })).stdout;
}

async function lookUp(name: string): Promise<SystemUser | undefined> {
  try {
    const id = async (flag: string): Promise<number> => Number(await runAs(undefined, "id", [flag, name]));
    return { uid: await id("-u"), gid: await id("-g") };
  } catch {
    return undefined;
  }
}

/** The owner of an existing cluster; else the first unprivileged user that the system has. */
export async function chooseUser(clusterDir: string): Promise<SystemUser | undefined> {
  if (!isRoot()) return undefined;
  const cluster = await stat(clusterDir).catch(() => undefined);
  if (cluster?.uid === 0) {
    throw new StartupError(
      `${clusterDir} belongs to root, and PostgreSQL does not run as root. ` +
        "Give it to an unprivileged user with chown -R.",
    );
  }
  if (cluster) return { uid: cluster.uid, gid: cluster.gid };
  const user = (await lookUp("obligo")) ?? (await lookUp("postgres")) ?? (await lookUp("nobody"));
  if (user) return user;
  throw new StartupError('PostgreSQL does not run as root. Create a user named "obligo" for it.');
}

/** Lets the user pass through the data folder, though not list it. Its parents are not ours to change. */
export async function admit(user: SystemUser, dataDir: string): Promise<void> {
  const { mode, uid } = await stat(dataDir);
  if (uid !== user.uid) await chmod(dataDir, mode | 0o011);
  try {
    await runAs(user, "test", ["-x", dataDir]);
  } catch (cause) {
    throw new StartupError(
      `PostgreSQL does not run as root, and its user (uid ${user.uid}) cannot reach ${dataDir}, because a ` +
        "folder above it is closed to others. Set OBLIGO_DATA_DIR to a place such as /var/lib/obligo.",
      { cause },
    );
  }
}
