import { median, type Load, type Measurement } from "../measure";
import type { Target } from "../targets";
import { cpuMsOf } from "./cpu-time";
import type { Arena } from "./open-arena";

interface Entrant {
  name: string;
  pid: number;
  cycles: (load: Load) => Promise<Measurement>;
}

/** So many runs long. V8 goes on optimizing for some thousands of cycles. */
const WARM_UP_RUNS = 3;

const ownCpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** Prints a run, with the processor time of each cycle by who spent it, and gives its cycles a second. */
async function runOnce({ name, pid, cycles }: Entrant, postgresPid: number, load: Load): Promise<number> {
  const spent = (): number[] => [cpuMsOf(pid), cpuMsOf(postgresPid), ownCpuMs()];
  const before = spent();
  const { count, perSecond, medianMs, p99Ms } = await cycles(load);
  const [node, postgres, client] = spent().map((ms, at) => ((ms - Number(before[at])) / count).toFixed(2));
  console.log(
    `  ${name.padEnd(9)} ${perSecond.toFixed(0).padStart(4)} a second, median ${medianMs.toFixed(0)} ms,`,
    `p99 ${p99Ms.toFixed(0)} ms; CPU for each: Node ${node}, PostgreSQL ${postgres}, load generator ${client} ms`,
  );
  return perSecond;
}

export async function raceCycles(arena: Arena, load: Load, runs: number): Promise<Target[]> {
  const { gate, server, dbos, langGraph, postgres } = arena;
  const entrants: Entrant[] = [
    { name: "Obligo", pid: server.pid, cycles: gate.cycles },
    { name: "DBOS", pid: dbos.pid, cycles: (each) => dbos.call("cycles", each) },
    { name: "LangGraph", pid: langGraph.pid, cycles: (each) => langGraph.call("cycles", each) },
  ];
  const rates = entrants.map((): number[] => []);
  for (let run = 0; run <= runs; run++) {
    console.log(run === 0 ? `Cycles with ${load.clients} clients: warm-up, not counted` : `Run ${run}`);
    for (const [place, entrant] of entrants.entries()) {
      const seconds = load.seconds * (run === 0 ? WARM_UP_RUNS : 1);
      const perSecond = await runOnce(entrant, postgres.pid, { ...load, seconds });
      if (run > 0) rates[place]?.push(perSecond);
    }
  }

  const [ours = NaN, ofDbos = NaN, ofLangGraph = NaN] = rates.map(median);
  const beside = (peer: string, theirs: number, times: number): Target => ({
    measure: `cycles a second beside ${peer}`,
    figure: `${ours.toFixed(0)} against ${theirs.toFixed(0)}, or ${(ours / theirs).toFixed(2)} times`,
    target: `at least ${times} times`,
    met: ours >= times * theirs,
  });
  return [beside("DBOS", ofDbos, 1.5), beside("LangGraph", ofLangGraph, 2.5)];
}
