import { existsSync, readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** A process can end between being listed and being read. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The processor time that a process and its descendants have used, in ms. NaN except on Linux. */
export function cpuMsOf(pid: number | string): number {
  if (!existsSync("/proc/self/stat")) return NaN;
  // Its own user and system time, and those of the children that have ended.
  const ticks = readProc(`${pid}/stat`).split(") ")[1]?.split(" ").slice(11, 15) ?? [];
  const children = readProc(`${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return [...ticks.map((each) => Number(each) * MS_PER_TICK), ...children.map(cpuMsOf)].reduce(
    (sum, ms) => sum + ms,
    0,
  );
}
