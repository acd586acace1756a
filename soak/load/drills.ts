// What changes under the agents' feet. Each drill also tries a start of its own at the worst moment, so that no
// promise depends on luck to be tested.
import type { Ledger, Terms } from "../ledger";
import type { Mischief } from "../plan";
import { configDocument, OPERATIONS, POOL_LIMIT } from "../rules";
import { SOURCES, type Agents } from "./agents";
import { propose, termsOf, type Handle } from "./handle";
import type { Provider } from "./provider";
import { routed } from "./routing";
import type { Wire } from "./wire";

export interface Stage {
  wire: Wire;
  ledger: Ledger;
  agents: Agents;
  provider: Provider;
}

export interface Drill {
  everyActions: number;
  run(stage: Stage, serial: number): Promise<unknown>;
}

const mischiefOf = (serial: number): Mischief | undefined =>
  (["none", "drop-reply", "repeat"] as const)[serial % 3];

async function tryToRun({ provider }: Stage, action: Handle): Promise<void> {
  const terms = termsOf(action.proposed);
  const attempt = await action.start(terms);
  if (attempt === undefined) return void (await action.cancel());
  const { id, request_id } = action.proposed;
  provider.makeEffect({ action: request_id, id, operation: terms.operation });
  await action.report(attempt, "succeeded");
}

export function publish(wire: Wire, ref: string, version: number): Promise<unknown> {
  return wire.insist({
    by: "observer",
    route: "PUT /sources",
    input: { body: { ref, version: String(version) } },
    order: { kind: "publish", ref, version },
    mischief: mischiefOf(version),
  });
}

async function republish(stage: Stage, serial: number): Promise<void> {
  const ref = SOURCES[serial % SOURCES.length] ?? SOURCES[0];
  const version = 1 + Math.floor(serial / SOURCES.length);
  const terms: Terms = { operation: OPERATIONS.sourced, amount: 1, cites: { ref, version } };
  const action = await propose(stage.wire, `stale-${serial}`, terms);
  await publish(stage.wire, ref, version + 1);
  stage.agents.published(ref, version + 1);
  await tryToRun(stage, action);
}

async function halt(stage: Stage, serial: number): Promise<void> {
  const set = (halted: boolean, reason = `${halted ? "Halt" : "Resumption"} ${serial}`): Promise<unknown> =>
    stage.wire.insist({
      by: "person",
      route: "PUT /halt",
      input: { body: { halted, reason } },
      order: { kind: "halt", halted, reason },
      mischief: mischiefOf(serial),
    });
  const action = await propose(stage.wire, `halted-${serial}`, { operation: OPERATIONS.plain, amount: 1 });
  await set(true);
  await tryToRun(stage, action);
  await set(false);
}

async function deny(stage: Stage, serial: number): Promise<void> {
  const configure = (denies: boolean): Promise<unknown> =>
    stage.wire.insist({
      by: "person",
      route: "PUT /config",
      input: { document: configDocument(serial + 1, denies) },
      order: { kind: "configure", denies },
      mischief: mischiefOf(serial),
    });
  const terms = { operation: OPERATIONS.deniable, amount: 1 };
  const during = await propose(stage.wire, `denied-${serial}`, terms);
  const afterwards = await propose(stage.wire, `once-denied-${serial}`, terms);
  await configure(true);
  await tryToRun(stage, during);
  await configure(false);
  await tryToRun(stage, afterwards);
}

/** Six start at once, two on each server, where two fit. */
async function overspend(stage: Stage, serial: number): Promise<void> {
  const terms = { operation: OPERATIONS.pooled, amount: POOL_LIMIT * 0.4, pool: `rush-${serial}` };
  const wireOf = (index: number): Wire => routed(stage.wire, "stays", index);
  const actions = await Promise.all(
    Array.from({ length: 6 }, (_, index) => propose(wireOf(index), `rush-${serial}-${index}`, terms)),
  );
  await Promise.all(actions.map((action) => tryToRun(stage, action)));
}

export async function keepCheckpoint({ wire, ledger }: Stage): Promise<void> {
  const call = { by: "auditor", route: "GET /audit/status", input: {}, order: { kind: "probe" } } as const;
  const note = (await wire.insist(call))?.checkpoint;
  if (note) ledger({ type: "checkpoint", note });
}

export const DRILLS: Drill[] = [
  { everyActions: 100, run: republish },
  { everyActions: 250, run: overspend },
  { everyActions: 500, run: halt },
  { everyActions: 1000, run: deny },
  { everyActions: 1000, run: keepCheckpoint },
];
