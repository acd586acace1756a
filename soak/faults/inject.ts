import { setTimeout as sleep } from "node:timers/promises";
import { now, type Fault, type FaultKind } from "../ledger";
import { keepCheckpoint, type Stage } from "../load/drills";
import { propose, type Handle } from "../load/handle";
import type { PlannedFault } from "../plan";
import { OPERATIONS, REVIEW_ABOVE } from "../rules";
import type { Database } from "../system/database";
import type { Servers } from "../system/servers";
import { cameTrue, waitUntil } from "../wait-until";

export interface Scene extends Stage {
  database: Database;
  servers: Servers;
}

type Span = Omit<Fault, "kind">;

const PARKING_MS = 200;
const RECOVERY_MS = 30_000;
const PROBE = { input: {}, order: { kind: "probe" } } as const;
/** One for each way in: no credential, a key, and a person's cookie. The load brings the writes. */
const PROBES = [
  { ...PROBE, by: "agent", route: "GET /health" },
  { ...PROBE, by: "observer", route: "GET /work" },
  { ...PROBE, by: "auditor", route: "GET /log/checkpoint" },
  { ...PROBE, by: "person", route: "GET /queue" },
] as const;

const CUT_LISTENERS = `
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE application_name = 'obligo' AND query ~ '^(LISTEN|SELECT pg_notify)'`;

/** Leaves an agent waiting for its approval on each server. */
async function park(
  { wire, servers }: Scene,
  name: string,
): Promise<{ action: Handle; woken: Promise<unknown> }[]> {
  const terms = { operation: OPERATIONS.plain, amount: REVIEW_ABOVE + 1 };
  const actions = await Promise.all(
    servers.ports.map((_, server) => propose(wire, `${name}-${server}`, terms)),
  );
  const waiters = actions.map((action, server) => ({ action, woken: action.wait(server) }));
  await sleep(PARKING_MS);
  return waiters;
}

/** It lasts until every server has answered its waiter and each probe. */
async function outage(scene: Scene, name: string, takeDown: () => Promise<void>): Promise<Span> {
  const { wire, servers, database } = scene;
  await keepCheckpoint(scene);
  const waiters = await park(scene, name);
  await takeDown();
  const from = now();
  const probe = (): Promise<unknown> =>
    Promise.all(servers.ports.flatMap((_, server) => PROBES.map((call) => wire.once({ ...call, server }))));
  await Promise.all([probe().then(probe), ...waiters.map(({ woken }) => woken)]);

  const until = now();
  await database.bringBack();
  const back = now();
  const isWell = async (server: number): Promise<boolean> =>
    Boolean(await wire.once({ ...PROBES[0], server }));
  await Promise.all(servers.ports.map((_, server) => cameTrue(() => isWell(server), RECOVERY_MS)));
  await Promise.all(waiters.map(({ action }) => action.cancel()));
  return { from, until, back };
}

/** Servers connect again by themselves, so it goes on cutting until each waiter's approval is through. */
async function cutListen(scene: Scene, name: string): Promise<Span> {
  const waiters = await park(scene, name);
  await waitUntil("a LISTEN connection is cut", async () => (await scene.database.run(CUT_LISTENERS)) > 0);
  const from = now();
  let until: number | undefined;
  const approvals = waiters.map(({ action }, server) =>
    action.approve(action.proposed, { server: server + 1 }),
  );
  await Promise.all([
    Promise.all(approvals).then(() => (until = now())),
    waitUntil("the waiters are approved", () =>
      scene.database.run(CUT_LISTENERS).then(() => until !== undefined),
    ),
  ]);
  const back = now();
  await Promise.all(waiters.map(({ action, woken }) => woken.then(() => action.cancel())));
  return { from, until: until ?? back, back };
}

async function cause(scene: Scene, { kind, lot }: PlannedFault, name: string): Promise<Span> {
  const { database, servers, agents } = scene;
  const from = now();
  switch (kind) {
    case "stop-database":
      return outage(scene, name, database.shutDown);
    case "crash-database":
      return outage(scene, name, database.crash);
    case "freeze-database":
      return outage(scene, name, database.freeze);
    case "cut-listen":
      return cutListen(scene, name);
    case "kill-server": {
      const server = lot % servers.ports.length;
      await servers.kill(server);
      const until = now();
      await servers.restart(server);
      return { from, until, back: now(), server };
    }
    case "kill-agent":
    case "kill-agent-before-effect":
    case "kill-agent-after-effect":
      await agents.kill(lot, kind);
      return { from, until: now(), back: now() };
  }
}

/** Faults of the database come one at a time, and so do kills, but one of each can meet. */
export function laneOf(kind: FaultKind): "processes" | "database" {
  return kind.startsWith("kill-") ? "processes" : "database";
}

export async function inject(scene: Scene, fault: PlannedFault, serial: number): Promise<void> {
  const span = await cause(scene, fault, `${fault.kind}-${serial}`);
  scene.ledger({ type: "fault", fault: { kind: fault.kind, ...span } });
}
