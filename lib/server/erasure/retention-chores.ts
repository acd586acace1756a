import { setTimeout as sleep } from "node:timers/promises";
import type { Chore } from "../runtime/sweeper";
import { applyRetention } from "./apply-retention";
import { dropLapsedDigests } from "./drop-digests";
import { eraseNext } from "./erase-batch";

/** Between batches, so that a large erasure leaves most of the time to the account's saves. */
const PAUSE_MS = 200;

export const RETENTION_CHORES: Chore[] = [
  {
    name: "Erasures",
    everyMs: 1000,
    run: async (runtime) => (await eraseNext(runtime)) && sleep(PAUSE_MS, true),
  },
  { name: "Retention passes", everyMs: 60_000, run: applyRetention },
  { name: "Erased actions' guards", everyMs: 60_000, run: dropLapsedDigests },
];
