import { readFileSync } from "node:fs";
import type { ServerProcess } from "@/test/server-process";

/** Linux only: the most memory that a process has had resident, in MB. */
export function peakOf(pid: number | string): number {
  return (Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

export function computingProcesses({ pid }: ServerProcess): string[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" ");
  return children.filter((child) => readFileSync(`/proc/${child}/cmdline`, "utf8").includes("tinypool"));
}
