import { extname } from "node:path";
import { Tinypool } from "tinypool";
import { formatDuration } from "@/lib/contracts/duration";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { refuse, type Result } from "@/lib/contracts/result";
import type { Outputs, Task } from "./task";

/** The background takes one, which leaves the other for people who are waiting on a preview, trial or recheck. */
const PROCESSES = 2;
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

function startPool(entry: string): Tinypool {
  return new Tinypool({
    runtime: "child_process",
    filename: entry,
    execArgv: [...HEAP_FLAGS, ...(entry.endsWith(".ts") ? ["--import", "tsx"] : [])],
    env: Object.fromEntries(Object.entries(process.env).map(([name, value = ""]) => [name, value])),
    minThreads: 0,
    maxThreads: PROCESSES,
    idleTimeout: IDLE_MS,
  });
}

export function openComputer(databaseUrl: string, entry: string = ENTRY): Computer {
  let pool: Tinypool | undefined;
  return {
    async run<Given extends Task>(
      task: Given,
      signal?: AbortSignal,
    ): Promise<Result<Outputs[Given["type"]]>> {
      pool ??= startPool(entry);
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
    close: async () => pool?.destroy(),
  };
}

/** An error crosses from the other process as a plain object. */
function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : Object.assign(new Error("A computation failed"), thrown);
}
