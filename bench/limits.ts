// How quickly a server with a capped heap turns away what is past each limit. docs/performance.md has the method.
import assert from "node:assert/strict";
import { CAPPED, HEAP_MB, openSender } from "@/test/fuzz/limits/excess";
import { FILES } from "@/test/fuzz/limits/files";
import { REQUESTS } from "@/test/fuzz/limits/requests";
import { startServerProcess } from "@/test/server-process";
import { computingProcesses, peakOf } from "./peak-memory";
import { printTargets } from "./targets";

const TARGET_MS = 2000;
const TARGET_MB = 500;

/** The longest that health took to answer during some work, which is how long any agent could have been held up. */
async function longestStall(url: string, work: Promise<unknown>): Promise<number> {
  const state = { working: true };
  const stop = (): boolean => (state.working = false);
  void work.then(stop, stop);
  let longest = 0;
  while (state.working) {
    const asked = performance.now();
    const reply = await fetch(`${url}/api/v1/health`);
    assert.equal(reply.status, 200, await reply.text());
    longest = Math.max(longest, performance.now() - asked);
  }
  return longest;
}

const server = await startServerProcess({ env: CAPPED });
try {
  const send = await openSender(server);
  // Starting a computing process is no part of any refusal.
  await send({ to: "POST /files", body: () => "a\n1\n", says: /./ });
  const rows = [];
  for (const [limit, excess] of Object.entries({ ...REQUESTS, ...FILES })) {
    const made = excess.body?.() ?? "";
    const body = typeof made === "object" && !Buffer.isBuffer(made) ? JSON.stringify(made) : made;
    const began = performance.now();
    const answered = send({ ...excess, body: () => body }).then((reply) => ({
      ...reply,
      ms: performance.now() - began,
    }));
    const stallMs = await longestStall(server.url, answered);
    const { status, text, ms } = await answered;
    assert.match(text, excess.says, limit);
    rows.push({ limit, status, ms: Math.round(ms), stallMs: Math.round(stallMs) });
  }
  console.table(rows);
  const slowest = rows.reduce((a, b) => (b.ms > a.ms ? b : a));
  const peakMb = Math.max(...[server.pid, ...computingProcesses(server)].map(peakOf));
  printTargets([
    {
      measure: `The slowest of ${rows.length} answers past a limit`,
      figure: `${slowest.ms} ms, for ${slowest.limit}`,
      target: `under ${TARGET_MS} ms`,
      met: slowest.ms < TARGET_MS,
    },
    {
      measure: `The most memory of any process, with the server's heap capped at ${HEAP_MB} MB`,
      figure: `${peakMb.toFixed(0)} MB`,
      target: `under ${TARGET_MB} MB`,
      met: peakMb < TARGET_MB,
    },
  ]);
} finally {
  await server.stop();
}
