import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chown, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { beforeAll, describe, expect, it } from "vitest";
import { readSettings } from "@/lib/server/runtime/environment";
import { freePort } from "@/lib/server/runtime/free-port";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { clusterFiles } from "@/lib/server/runtime/postgres/cluster-files";
import { isRoot } from "@/lib/server/runtime/postgres/system-user";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { withRuntime } from "@/lib/server/runtime/with-runtime";
import { newAccount, refund } from "@/test/account";
import { apiClient } from "@/test/api-client";
import { createEmptyDatabase } from "@/test/database";
import { folderForTest } from "@/test/folder-for-test";
import { healthOf, postgresPid, preparedServerForTest, serverForTest } from "@/test/server-for-test";
import { type ServerProcess, startServerProcess } from "@/test/server-process";
import { OWNER, signInOverHttp } from "@/test/sign-in";

const NOBODY = 65534;
const nobodyCanRead = (path: string) =>
  spawnSync("test", ["-r", path], { uid: NOBODY, gid: NOBODY }).status === 0;

describe("obligo serve", () => {
  it("prints a set-up link that opens, and no secret", async () => {
    const server = await serverForTest({
      env: { OBLIGO_ADMIN_EMAIL: undefined, OBLIGO_ADMIN_PASSWORD: undefined, OBLIGO_LOG_LEVEL: "debug" },
    });
    const link = /create the owner.*\n +(\S+)/.exec(server.output())?.[1];
    expect(link).toContain(server.url);
    expect((await fetch(String(link))).status).toBe(200);
    for (const name of ["secret", "postgres-password"]) {
      expect(server.output()).not.toContain((await readFile(join(server.dataDir, name), "utf8")).trim());
    }
  });

  it.each(["SIGTERM", "SIGINT"] as const)("leaves nothing running after %s to npm start", async (signal) => {
    const server = await preparedServerForTest({ command: ["npm", "start"], cwd: PACKAGE_ROOT });
    expect(await postgresPid(server)).toBeDefined();

    expect(await server.kill(signal)).toBe(0);

    // PostgreSQL removes this as the last of its processes ends.
    expect(existsSync(clusterFiles(server.dataDir).pidFile)).toBe(false);
    await expect(healthOf(server)).rejects.toThrow("fetch failed");
  });

  it("answers a waiting agent when it is told to stop", async () => {
    const server = await preparedServerForTest();
    const { agent, propose, read } = await newAccount(server);
    const action = await propose(refund(240));
    const waiting = get(`${server.url}/api/v1/actions/${action.id}?wait=60s`, {
      headers: { ...agent.headers, expect: "100-continue" },
    });
    const replied = once(waiting, "response");
    // The server says this as it takes the request in hand.
    await once(waiting, "continue");
    await read(action);

    expect(await server.kill("SIGTERM")).toBe(0);

    const [reply] = await replied;
    expect(await json(reply)).toMatchObject({ id: action.id, status: "needs-review" });
    expect(server.output()).not.toMatch(/"level":"?(error|warn|[45]0)/);
  });

  it("stops PostgreSQL again when a later step of the start fails", async () => {
    const dataDir = await folderForTest();
    const env = { OBLIGO_DATA_DIR: dataDir, OBLIGO_ADMIN_PASSWORD: "short" };
    await expect(serverForTest({ env })).rejects.toThrow(/OBLIGO_ADMIN_PASSWORD: .*12/);
    const { clusterDir, pidFile } = clusterFiles(dataDir);
    expect([existsSync(clusterDir), existsSync(pidFile)]).toEqual([true, false]);
  });

  it("uses DATABASE_URL, on which two servers may start at once", async () => {
    const DATABASE_URL = await createEmptyDatabase();
    const env = { DATABASE_URL, OBLIGO_SECRET: "the-same-for-both-processes" };
    const servers = await Promise.all([serverForTest({ env }), serverForTest({ env })]);

    expect(await Promise.all(servers.map(healthOf))).toEqual([200, 200]);
    expect(servers.filter(({ dataDir }) => existsSync(dataDir))).toEqual([]);
    const { rows } = await withConnection(DATABASE_URL, (client) => client.query("SELECT email FROM people"));
    expect(rows).toEqual([{ email: OWNER.email }]);

    // An approval given to one wakes an agent that waits on the other, and only one of them starts it.
    const [first, second] = servers;
    const { agent, propose, approve, start } = await newAccount(first);
    const there = apiClient(second.url, agent.headers);
    const action = await propose(refund(240));
    const waiting = there.call("GET /actions/{id}", { params: { id: action.id }, query: { wait: "60s" } });
    await approve(action);
    expect((await waiting).status).toBe("authorized");
    const starts = await Promise.all([start(action, "attempt-here"), start(action, "attempt-there", there)]);
    expect(starts.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it("explains a database that does not answer", async () => {
    const address = `127.0.0.1:${await freePort()}`;
    const start = serverForTest({ env: { DATABASE_URL: `postgresql://me:hunter2@${address}/obligo` } });
    await expect(start).rejects.toThrow(`obligo: Cannot connect to PostgreSQL at ${address}`);
    await expect(start).rejects.not.toThrow("hunter2");
  });

  it("explains a database of a PostgreSQL version that nothing here matches", async () => {
    const dataDir = await folderForTest();
    const { clusterDir } = clusterFiles(dataDir);
    await mkdir(clusterDir);
    await writeFile(join(clusterDir, "PG_VERSION"), "99\n");
    if (isRoot()) await chown(clusterDir, NOBODY, NOBODY);
    await expect(serverForTest({ env: { OBLIGO_DATA_DIR: dataDir } })).rejects.toThrow(
      `exit code 1:\nobligo: The database in ${dataDir} was made by PostgreSQL 99`,
    );
  });

  it("runs as an ordinary user on the embedded PostgreSQL", async ({ skip }) => {
    skip(
      isRoot() && ![PACKAGE_ROOT, process.execPath].every(nobodyCanRead),
      "only root can reach this clone",
    );
    const dataDir = await folderForTest();
    const uid = isRoot() ? NOBODY : undefined;
    if (uid) await chown(dataDir, uid, uid);

    const server = await serverForTest({
      uid,
      env: { OBLIGO_DATA_DIR: dataDir, OBLIGO_POSTGRES_BIN: "embedded" },
    });

    expect(await healthOf(server)).toBe(200);
    expect((await fetch(`${server.url}/sign-in`)).status).toBe(200);
    expect(await readFile(join(dataDir, "postgres/PG_VERSION"), "utf8")).toBe("18\n");
    expect((await stat(join(dataDir, "postgres"))).uid).toBe(uid ?? process.getuid?.());

    // Untold, it passes over an installed PostgreSQL of another version.
    expect(await server.kill("SIGTERM")).toBe(0);
    const restarted = await serverForTest({ uid, env: { ...server.env, OBLIGO_POSTGRES_BIN: undefined } });
    expect(await healthOf(restarted)).toBe(200);
  });
});

describe("a running server", () => {
  let server: ServerProcess;
  beforeAll(async () => {
    server = await startServerProcess();
    return server.stop;
  });

  it("signs in through next-auth, with a cookie that the pages and the API both accept", async () => {
    const { url } = server;
    const headers = await signInOverHttp(url, OWNER);
    expect(await (await fetch(`${url}/api/v1/me`, { headers })).text()).toContain(OWNER.email);
    const page = await fetch(`${url}/no-such-page`, { headers });
    expect([page.status, page.headers.get("content-type")]).toEqual([404, "text/html; charset=utf-8"]);
    expect(page.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
    await expect(signInOverHttp(url, { ...OWNER, password: "not-the-password" })).rejects.toThrow("401");
  });

  it("refuses a second server on its folder or its port, and carries on", async () => {
    await expect(serverForTest({ env: { OBLIGO_DATA_DIR: server.dataDir } })).rejects.toThrow(
      `exit code 1:\nobligo: Another Obligo is running on ${server.dataDir}.`,
    );
    await expect(serverForTest({ env: { PORT: server.env.PORT } })).rejects.toThrow(
      `exit code 1:\nobligo: Port ${server.env.PORT} on 127.0.0.1 is in use`,
    );
    expect(await healthOf(server)).toBe(200);
  });

  it("answers an API call that offers to upgrade to HTTP/2, after a page was served", async () => {
    const { url } = server;
    await fetch(url);
    const headers = { connection: "Upgrade", upgrade: "h2c" };
    const [reply] = (await once(get(`${url}/api/v1/health`, { headers }), "response")) as [IncomingMessage];
    expect(reply.resume().statusCode).toBe(200);
  });
});

describe("a command that needs the database", () => {
  const emails = (env: Record<string, string | undefined>) =>
    withRuntime(({ prisma }) => prisma.person.findMany({ select: { email: true } }), readSettings(env));

  it("reaches it while the server runs and after it has stopped, and leaves it as it was", async () => {
    const server = await preparedServerForTest();
    expect(await emails(server.env)).toEqual([{ email: OWNER.email }]);
    expect(await healthOf(server)).toBe(200);

    await server.kill("SIGTERM");
    expect(await emails(server.env)).toEqual([{ email: OWNER.email }]);
    expect(await postgresPid(server)).toBeUndefined();
  });

  it("does not make a new one in the wrong folder", async () => {
    await expect(emails({ OBLIGO_DATA_DIR: await folderForTest() })).rejects.toThrow(
      "There is no database in",
    );
  });
});
