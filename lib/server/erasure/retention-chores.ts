import type { Chore } from "../runtime/sweeper";
import { applyRetention } from "./apply-retention";
import { dropLapsedDigests } from "./drop-digests";
import { eraseNext } from "./erase-batch";

export const RETENTION_CHORES: Chore[] = [
  { name: "Erasures", everyMs: 1000, run: eraseNext },
  { name: "Retention passes", everyMs: 60_000, run: applyRetention },
  { name: "Erased actions' guards", everyMs: 60_000, run: dropLapsedDigests },
];
