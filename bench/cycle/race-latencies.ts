import assert from "node:assert/strict";
import { loadClient } from "../load-client";
import { median, timeEach } from "../measure";
import type { Target } from "../targets";
import type { Arena } from "./open-arena";

interface Race {
  measure: string;
  peer: string;
  atMostTimes: number;
  ours: () => Promise<number[]>;
  theirs: () => Promise<number[]>;
}

async function race({ measure, peer, atMostTimes, ours, theirs }: Race, runs: number): Promise<Target> {
  const medians: [number, number][] = [];
  for (let run = 0; run <= runs; run++) {
    const pair: [number, number] = [median(await ours()), median(await theirs())];
    console.log(run === 0 ? `${measure}: warm-up, not counted` : `Run ${run}`);
    console.log(`  Obligo ${pair[0].toFixed(2)} ms, ${peer} ${pair[1].toFixed(2)} ms`);
    if (run > 0) medians.push(pair);
  }
  const [ourMs, theirMs] = [median(medians.map(([ms]) => ms)), median(medians.map(([, ms]) => ms))];
  return {
    measure,
    figure: `${ourMs.toFixed(2)} ms against ${theirMs.toFixed(2)} ms, or ${(ourMs / theirMs).toFixed(2)} times`,
    target: `at most ${atMostTimes} times ${peer}`,
    met: ourMs <= atMostTimes * theirMs,
  };
}

export async function raceWakeUps(arena: Arena, samples: number, runs: number): Promise<Target> {
  const other = await arena.startOtherServer();
  const raced = await race(
    {
      measure: "approval sent to agent awake on another process",
      peer: "DBOS in process",
      atMostTimes: 3,
      ours: () => arena.gate.wakeUps(samples, other.url),
      theirs: () => arena.dbos.call("wakeUps", samples),
    },
    runs,
  );
  await other.stop();
  return raced;
}

export function raceAllowedStarts(arena: Arena, samples: number, runs: number): Promise<Target> {
  const bare = loadClient(arena.bareWriteUrl, {});
  async function write(): Promise<number> {
    const sent = performance.now();
    const body = { request_id: "bare", proposed_action: { operation: "refund.create" } };
    assert.ok((await bare("POST /actions", { body })).id);
    return performance.now() - sent;
  }
  return race(
    {
      measure: "delay before an allowed call may run",
      peer: "one write over bare HTTP",
      atMostTimes: 6,
      ours: () => arena.gate.allowedStarts(samples),
      theirs: () => timeEach(samples, write),
    },
    runs,
  );
}
