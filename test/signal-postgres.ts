import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { errorCode } from "@/lib/server/runtime/startup-error";

function childrenOf(pid: number): number[] {
  const listed =
    process.platform === "linux"
      ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
      : execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" });
  return listed.split(/\s+/).filter(Boolean).map(Number);
}

/** All of its processes, so that none gets to write what it holds in memory, or to answer. */
export function signalPostgres(postmaster: number, signal: "SIGKILL" | "SIGSTOP" | "SIGCONT"): void {
  // Frozen, it neither starts a process nor reaps one while they are listed.
  process.kill(postmaster, "SIGSTOP");
  for (const pid of [...childrenOf(postmaster), postmaster]) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if (errorCode(error) !== "ESRCH") throw error;
    }
  }
}
