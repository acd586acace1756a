// Many waiting agents and open consoles on one server. Linux only. docs/performance.md has the method.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Closers } from "@/lib/server/runtime/closers";
import { MAX_WAITERS } from "@/lib/server/store/await-case";
import { newAccount } from "@/test/account";
import { OWNER, signInOverHttp } from "@/test/sign-in";
import { openPostgres, untilWaiting } from "./crowd/servers";
import { waitFor } from "./crowd/waiting-agents";
import { workDay } from "./crowd/work-day";
import { inParallel } from "./in-parallel";
import { CONFIG, refundsIn } from "./inbox/refunds";
import { loadClient } from "./load-client";
import { peakOf } from "./peak-memory";
import { printTargets } from "./targets";

const MEMORY_MB = 500;
/** What one server may hold however many are waiting: its two pools, and the one that listens. */
const CONNECTIONS = 17;
/** Far longer than a wake-up takes, and shorter than a wait, whose end would wake a forgotten agent too. */
const WAKE_MS = 10_000;
/** At any moment some agents are between a request and its renewal, so it takes more to keep the server at its number. */
const SPARE_AGENTS = 1.02;

async function timed(what: string, work: () => Promise<unknown>): Promise<void> {
  const began = performance.now();
  await work();
  console.log(`${what} in ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

const { values } = parseArgs({
  options: {
    agents: { type: "string", default: "5000" },
    consoles: { type: "string", default: "200" },
    seconds: { type: "string", default: "60" },
  },
});
const [agents, consoles, seconds] = [Number(values.agents), Number(values.consoles), Number(values.seconds)];
assert.ok(
  consoles >= 1 && seconds > 0 && agents >= consoles + 2 && agents <= MAX_WAITERS,
  `--consoles and --seconds take positive numbers, and --agents one from 2 above --consoles up to ${MAX_WAITERS}`,
);

const closers = new Closers();
try {
  const postgres = await openPostgres(closers);
  const server = await postgres.serve();
  const { url } = server;
  const account = await newAccount(server, CONFIG);
  const people = await inParallel(Array.from({ length: consoles }), () => account.person(["reviewer"]), 4);
  const propose = await refundsIn(url, account);
  const actions = await inParallel(Array.from({ length: Math.ceil(agents * SPARE_AGENTS) }), async () => {
    const { id, binding } = await propose();
    return { id, binding };
  });
  const ids = actions.map(({ id }) => id);
  const seats = people.map(({ headers }, seat) => {
    const [above = "", open = "", below = ""] = ids.slice(seat);
    return { url, account: account.id, headers, open, neighbours: [above, below] };
  });
  console.log(
    `With ${ids.length} actions proposed and ${consoles} people signed in: ${peakOf(server.pid).toFixed(0)} MB`,
  );

  const waiting = waitFor(ids, { url, key: account.agent.key });
  closers.add(async () => waiting.giveUp());
  await timed(`${ids.length} agents, arriving at once, were waiting`, () => untilWaiting(server, agents));
  const connections = await workDay({ server, postgres, account, seats, propose }, seconds);
  console.log(`PostgreSQL, apart from the server: ${postgres.memoryMb().toFixed(0)} MB`);
  console.log(`Agents' requests that had to be sent again: ${waiting.failures.splice(0).length}`);

  const successor = await postgres.serve();
  const peakMb = peakOf(server.pid);
  waiting.moveTo(successor.url);
  await timed("At SIGTERM the server answered all and ended", async () =>
    assert.equal(await server.kill("SIGTERM"), 0),
  );
  await untilWaiting(successor, agents);
  const handedOver = waiting.failures.splice(0);

  const reviewer = loadClient(successor.url, await signInOverHttp(successor.url, OWNER));
  await timed("All were approved on the second server", () =>
    inParallel(actions, ({ id, binding }) =>
      reviewer("POST /actions/{id}/decisions", { params: { id }, body: { decision: "approve", binding } }),
    ),
  );
  await timed("After that the last agent woke", async () =>
    assert.ok(
      await Promise.race([waiting.allAwake, sleep(WAKE_MS, false, { ref: false })]),
      "Some agents slept on",
    ),
  );

  const crowd = `${agents} waiting agents and ${consoles} open consoles`;
  printTargets([
    {
      measure: `The server's peak memory with ${crowd}`,
      figure: `${peakMb.toFixed(0)} MB`,
      target: `under ${MEMORY_MB} MB`,
      met: peakMb < MEMORY_MB,
    },
    {
      measure: "Its database connections",
      figure: `${connections} at most`,
      target: `${CONNECTIONS}, and none for each`,
      met: connections <= CONNECTIONS,
    },
    {
      measure: "Requests that failed as its waiters were handed over",
      figure: [handedOver.length, ...new Set(handedOver)].join("; "),
      target: "none",
      met: handedOver.length === 0,
    },
  ]);
} finally {
  await closers.closeAll();
}
