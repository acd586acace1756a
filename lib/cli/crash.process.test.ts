import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { newAccount, refund, unique, type TestAccount } from "@/test/account";
import { healthOf, postgresPid, preparedServerForTest, serverForTest } from "@/test/server-for-test";

const WORKERS = 8;
const ACKNOWLEDGED_BEFORE_CRASH = 120;
const PATIENTLY = { timeout: 120_000, interval: 100 };

/** Proposes, decides and starts from several workers, each until its first failure, and notes every success. */
function runTraffic(account: TestAccount) {
  const acknowledged = { proposals: [], decisions: [], starts: [] };
  const ok = ({ status, body }) => (status === 200 ? body : Promise.reject(new Error(body.detail)));

  async function work(worker: number) {
    for (;;) {
      const action = await account.propose(refund(240, unique()));
      acknowledged.proposals.push(action);
      const rejects = worker % 4 === 0;
      const decided = await ok(await (rejects ? account.reject(action) : account.approve(action)));
      acknowledged.decisions.push(decided);
      if (worker % 2 === 1) acknowledged.starts.push(await ok(await account.start(action)));
    }
  }

  const workers = Array.from({ length: WORKERS }, (_, worker) => work(worker));
  return {
    acknowledged,
    /** Rejects if a worker fails first, since the crash would then not meet full traffic. */
    underWay: Promise.race([
      vi.waitUntil(() => acknowledged.decisions.length >= ACKNOWLEDGED_BEFORE_CRASH, PATIENTLY),
      ...workers,
    ]),
    ended: Promise.allSettled(workers),
  };
}

async function expectAllKept(account: TestAccount, { proposals, decisions, starts }) {
  for (const { id, request_id, binding, proposed_action } of proposals) {
    expect(await account.read({ id })).toMatchObject({ request_id, binding, proposed_action });
  }
  for (const action of decisions) {
    const [decision] = action.approval.decisions;
    expect((await account.read(action)).approval.decisions).toEqual([decision]);
    expect((await account.events(action)).map(({ data }) => data.decision)).toContain(decision.id);
  }
  expect(starts.length).toBeGreaterThan(0);
  for (const action of starts) {
    expect((await account.start(action, "a-second-attempt")).body.code).toBe("already-started");
  }
}

function childrenOf(pid: number): number[] {
  const listed =
    process.platform === "linux"
      ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
      : execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" });
  return listed.split(/\s+/).filter(Boolean).map(Number);
}

/** All of its processes, so that none gets to write what it holds in memory. */
function killPostgres(postmaster: number) {
  // Frozen, it neither starts a process nor reaps one while they are listed.
  process.kill(postmaster, "SIGSTOP");
  for (const pid of [...childrenOf(postmaster), postmaster]) process.kill(pid, "SIGKILL");
}

describe("kill -9 in the middle of traffic loses nothing that was acknowledged", () => {
  async function busyServer() {
    const server = await preparedServerForTest();
    const account = await newAccount(server);
    const postmaster = Number(await postgresPid(server));
    // Should the test fail before a server has adopted it.
    onTestFinished(async () => {
      if ((await postgresPid(server)) === postmaster) killPostgres(postmaster);
    });
    const traffic = runTraffic(account);
    await traffic.underWay;
    return { server, account, postmaster, traffic };
  }

  it("of Obligo, whose next start adopts the PostgreSQL that it left", async () => {
    const { server, account, postmaster, traffic } = await busyServer();
    await server.kill("SIGKILL");
    await traffic.ended;

    const restarted = await serverForTest({ env: server.env });

    expect(await postgresPid(restarted)).toBe(postmaster);
    await expectAllKept(account, traffic.acknowledged);
    expect(await restarted.kill("SIGTERM")).toBe(0);
    expect(await postgresPid(restarted)).toBeUndefined();
  });

  it("of Obligo and its PostgreSQL together", async () => {
    const { server, account, postmaster, traffic } = await busyServer();
    killPostgres(postmaster);
    await server.kill("SIGKILL");
    await traffic.ended;

    await serverForTest({ env: server.env });

    expect(readFileSync(`${server.dataDir}/postgres/server.log`, "utf8")).toContain("automatic recovery");
    await expectAllKept(account, traffic.acknowledged);
  });

  it("of PostgreSQL, which Obligo starts again", async () => {
    const { server, account, postmaster, traffic } = await busyServer();
    killPostgres(postmaster);

    const failures = (await traffic.ended).map(({ reason }) => reason.message);
    await vi.waitUntil(async () => (await healthOf(server)) === 200, PATIENTLY);

    expect(failures).toEqual(Array(WORKERS).fill(expect.stringContaining("database")));
    await expectAllKept(account, traffic.acknowledged);
  });
});
