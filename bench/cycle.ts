// The gate beside DBOS Transact, LangGraph and a bare write, in turns. docs/performance.md has the method.
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { Closers } from "@/lib/server/runtime/closers";
import { openArena } from "./cycle/open-arena";
import { raceCycles } from "./cycle/race-cycles";
import { raceAllowedStarts, raceWakeUps } from "./cycle/race-latencies";
import { printTargets } from "./targets";

const { values } = parseArgs({
  options: {
    clients: { type: "string", default: "16" },
    seconds: { type: "string", default: "10" },
    samples: { type: "string", default: "200" },
    runs: { type: "string", default: "3" },
  },
});

function count(flag: keyof typeof values): number {
  assert.match(values[flag], /^[1-9]\d*$/, `--${flag} takes a whole number above zero`);
  return Number(values[flag]);
}

const load = { clients: count("clients"), seconds: count("seconds") };
const [samples, runs] = [count("samples"), count("runs")];
const closers = new Closers();
try {
  const arena = await openArena(closers);
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, PostgreSQL ${arena.postgres.version}`,
  );
  printTargets([
    ...(await raceCycles(arena, load, runs)),
    await raceWakeUps(arena, samples, runs),
    await raceAllowedStarts(arena, samples, runs),
  ]);
} finally {
  await closers.closeAll();
}
