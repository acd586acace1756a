import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, chown, cp, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { withConnection } from "../with-connection";
import { clusterFiles } from "./cluster-files";
import { copyEmbedded, findEmbedded } from "./embedded-binaries";
import { FolderInUse, joinPrivatePostgres, startPrivatePostgres } from "./private-postgres";
import { isRoot, runAs } from "./system-user";

const query = (url: string, sql: string) =>
  withConnection(url, async (client) => (await client.query<Record<string, unknown>>(sql)).rows);

async function start(dataDir: string, postgresBin?: string) {
  const postgres = await startPrivatePostgres({ dataDir, postgresBin });
  onTestFinished(() => postgres.stop());
  return postgres;
}

describe("a private PostgreSQL", () => {
  it("is durable, on loopback, behind a password, and held by one Obligo that others may join", async () => {
    const dataDir = join(await folderForTest(), `it's "my" $data`);
    const { url } = await start(dataDir);

    expect(
      await query(url, "SELECT current_setting('fsync') fsync, current_setting('listen_addresses') host"),
    ).toEqual([{ fsync: "on", host: "127.0.0.1" }]);
    await expect(query(url.replace(/:\w+@/, ":wrong@"), "SELECT 1")).rejects.toThrow(
      "password authentication",
    );
    expect((await stat(clusterFiles(dataDir).passwordFile)).mode & 0o777).toBe(0o600);
    await expect(start(dataDir)).rejects.toThrow(FolderInUse);
    expect(await joinPrivatePostgres(dataDir)).toBe(url);
  });

  it("starts with its data when its old process id has gone to another program", async () => {
    const dataDir = await folderForTest();
    const { pidFile } = clusterFiles(dataDir);
    const first = await start(dataDir);
    await query(first.url, "CREATE TABLE kept AS SELECT 7 AS n");
    const [record, { uid, gid }] = [await readFile(pidFile, "utf8"), await stat(pidFile)];
    await first.stop();
    const other = spawn("sleep", ["600"], { uid, gid });
    onTestFinished(() => void other.kill());
    await writeFile(pidFile, record.replace(/^\d+/, String(other.pid)));
    await chown(pidFile, uid, gid);

    expect(await query((await start(dataDir)).url, "TABLE kept")).toEqual([{ n: 7 }]);
  });

  it("runs on the embedded programs, over what an interrupted first start left", async () => {
    const dataDir = await folderForTest();
    await mkdir(join(dataDir, "postgres.new/cluster/base"), { recursive: true });
    const { url } = await start(dataDir, "embedded");
    expect(await query(url, "SHOW server_version")).toEqual([
      { server_version: expect.stringMatching(/^18\./) },
    ]);
  });

  it("can run the embedded programs when their install script did not run", async () => {
    const folder = await folderForTest();
    await cp(join(String(findEmbedded()), ".."), join(folder, "package"), { recursive: true });
    const lib = join(folder, "package/native/lib");
    for (const entry of await readdir(lib, { withFileTypes: true })) {
      if (entry.isSymbolicLink()) await rm(join(lib, entry.name));
    }
    const version = (nativeDir: string) => runAs(undefined, join(nativeDir, "bin/postgres"), ["--version"]);
    await expect(version(join(lib, ".."))).rejects.toThrow();

    expect(await version(await copyEmbedded(join(lib, ".."), folder))).toContain("(PostgreSQL) 18");
  });

  it("explains a database of a version that is not installed, and leaves it alone", async () => {
    const dataDir = await folderForTest();
    const { clusterDir } = clusterFiles(dataDir);
    await mkdir(clusterDir);
    await writeFile(join(clusterDir, "PG_VERSION"), "99\n");
    if (isRoot()) await chown(clusterDir, 65534, 65534);

    await expect(start(dataDir)).rejects.toThrow(
      /made by PostgreSQL 99.* Found: .*18 in .*Install PostgreSQL 99/,
    );
    expect(await readdir(clusterDir)).toEqual(["PG_VERSION"]);
  });

  it("says so when OBLIGO_POSTGRES_BIN holds no PostgreSQL", async () => {
    const folder = await folderForTest();
    await expect(start(folder, folder)).rejects.toThrow(`OBLIGO_POSTGRES_BIN=${folder}: none that runs`);
  });

  it.runIf(isRoot())("explains to root that a parent of the data folder is closed", async () => {
    const parent = await folderForTest();
    await chmod(parent, 0o700);
    await expect(start(join(parent, "data"))).rejects.toThrow("a folder above it is closed to others");
    expect(existsSync(join(parent, "data/postgres"))).toBe(false);
  });
});
