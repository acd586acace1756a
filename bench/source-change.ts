// One source change under many open actions. docs/performance.md has the method.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { newAccount, refund } from "@/test/account";
import { startServerProcess } from "@/test/server-process";
import { inParallel } from "./in-parallel";

const ACTIONS = 5000;
const ORDER = "orders/A-1";
const CONFIG = `
default: allow
operations:
  refund.create: {evidence: {refs: {order: '"orders/" + payload.order'}}}
`;

async function timed(what: string, work: () => Promise<unknown>): Promise<void> {
  const began = performance.now();
  await work();
  console.log(`${what}: ${(performance.now() - began).toFixed(0)} ms`);
}

const server = await startServerProcess();
try {
  const shop = await newAccount(server, CONFIG);
  async function authorizeMany(): Promise<Awaited<ReturnType<typeof shop.propose>>[]> {
    const actions = await inParallel([...Array(ACTIONS).keys()], (n) => shop.propose(refund(n)));
    assert.ok(actions.every(({ status }) => status === "authorized"));
    return actions;
  }
  const change = (version: string) => async () =>
    assert.equal((await shop.publish(ORDER, version)).status, 200);

  await change("1")();
  await timed("A change under no action is acknowledged in", change("2"));

  const actions = await authorizeMany();
  await timed(`A change under ${ACTIONS} is acknowledged in`, change("3"));
  // Newest first, to meet those that the sweeper has not reached.
  const starts = await inParallel(actions.reverse(), (action) => shop.start(action));
  assert.deepEqual(new Set(starts.map(({ body }) => body.code)), new Set(["obligations-unmet"]));
  console.log(`All ${starts.length} starts, begun at once, were refused`);

  await authorizeMany();
  await change("4")();
  await timed("Left alone, the lists catch up in", async () => {
    const query = { status: "authorized", limit: 1 } as const;
    while ((await shop.admin.call("GET /actions", { query })).items.length > 0) await sleep(100);
  });
} finally {
  await server.stop();
}
