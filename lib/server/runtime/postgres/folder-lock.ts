import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { errorCode } from "../startup-error";

export interface FolderLock {
  release(): Promise<void>;
}

async function isListening(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (errorCode(error) === "ECONNREFUSED" || errorCode(error) === "ENOENT") return false;
    // The holder was there, and hung up first.
    if (errorCode(error) === "ECONNRESET") return true;
    throw error;
  } finally {
    socket.destroy();
  }
}

/** A socket's path may have about 100 bytes, so a deep folder is reached through a passing link. */
async function withShortPath<Value>(folder: string, use: (path: string) => Promise<Value>): Promise<Value> {
  if (Buffer.byteLength(folder) <= 80) return use(folder);
  const holder = await mkdtemp("/tmp/obligo-lock-");
  try {
    await symlink(folder, join(holder, "link"));
    return await use(join(holder, "link"));
  } finally {
    await rm(holder, { recursive: true });
  }
}

/**
 * Takes a data folder for this process, or returns undefined if another has it.
 *
 * The lock is a listening socket, because the kernel closes it however its process ends, where a file
 * with a process id outlives `kill -9`. Each contender listens first and looks for others second, so two
 * can never both win.
 */
export async function lockFolder(dataDir: string): Promise<FolderLock | undefined> {
  const folder = join(dataDir, "lock");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const ownName = randomBytes(6).toString("hex");
  const server = createServer((socket) => socket.destroy()).unref();
  const release = async (): Promise<void> => {
    server.close();
    await rm(join(folder, ownName), { force: true });
  };

  return withShortPath(folder, async (path) => {
    await once(server.listen(join(path, ownName)), "listening");
    for (const name of await readdir(folder)) {
      if (name === ownName) continue;
      if (await isListening(join(path, name))) {
        await release();
        return undefined;
      }
      await rm(join(folder, name), { force: true });
    }
    return { release };
  });
}
