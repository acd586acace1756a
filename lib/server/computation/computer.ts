import { extname } from "node:path";
import { Tinypool } from "tinypool";
import { formatDuration } from "@/lib/contracts/duration";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { refuse, type Result } from "@/lib/contracts/result";
import type { Outputs, Task } from "./task";

/**
 * Of those for work, the background takes one, which leaves the other for whoever is waiting on a preview, an
 * import or a recheck. Anybody may ask for a study of minutes, so those take turns in a process of their own.
 */
const PROCESSES = { work: 2, studies: 1 };
type Lane = keyof typeof PROCESSES;
const QUEUED_TASKS = 16;
const IDLE_MS = 20_000;
/** Rows die young, so a larger nursery would only cost memory. */
const HEAP_FLAGS = ["--max-old-space-size=2048", "--max-semi-space-size=4"];

/** Reads files and computes reports in other processes, so that neither their time nor their memory is the gate's. */
export interface Computer {
  /** Throws if the process dies. */
  run<Given extends Task>(task: Given, signal?: AbortSignal): Promise<Result<Outputs[Given["type"]]>>;
  close(): Promise<void>;
}

/** It lies beside this file, both in the sources and in the build. */
const ENTRY = new URL(`./perform-task${extname(import.meta.url)}`, import.meta.url).href;

function startPool(entry: string, lane: Lane): Tinypool {
  return new Tinypool({
    runtime: "child_process",
    filename: entry,
    execArgv: [...HEAP_FLAGS, ...(entry.endsWith(".ts") ? ["--import", "tsx"] : [])],
    env: Object.fromEntries(Object.entries(process.env).map(([name, value = ""]) => [name, value])),
    minThreads: 0,
    maxThreads: PROCESSES[lane],
    idleTimeout: IDLE_MS,
  });
}

export function openComputer(databaseUrl: string, entry: string = ENTRY): Computer {
  const pools: Partial<Record<Lane, Tinypool>> = {};
  return {
    async run<Given extends Task>(
      task: Given,
      signal?: AbortSignal,
    ): Promise<Result<Outputs[Given["type"]]>> {
      const lane = task.type === "study" ? "studies" : "work";
      const pool = (pools[lane] ??= startPool(entry, lane));
      if (pool.queueSize >= QUEUED_TASKS)
        return refuse("unavailable", "Too many files are being read at once. Try again shortly.", {
          retryAfterSeconds: 5,
        });

      const timeUp = AbortSignal.timeout(REPORT_LIMITS.computeMs);
      try {
        const options = { signal: AbortSignal.any([timeUp, ...(signal ? [signal] : [])]) };
        return (await pool.run({ databaseUrl, task }, options)) as Result<Outputs[Given["type"]]>;
      } catch (error) {
        if (signal?.aborted) return refuse("unavailable", "The computation was called off.");
        if (timeUp.aborted)
          return refuse(
            "too-large",
            `It took over ${formatDuration(REPORT_LIMITS.computeMs)}, and was stopped. Use less data, or fewer measures.`,
          );
        throw asError(error);
      }
    },
    async close() {
      await Promise.all(Object.values(pools).map((pool) => pool.destroy()));
    },
  };
}

/** An error crosses from the other process as a plain object. */
function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : Object.assign(new Error("A computation failed"), thrown);
}
