import type { Work } from "../../contracts/work";
import type { Task } from "./backlog";
import { giveVerdict } from "./checks";
import { prepareLook, recordEffect } from "./effects";
import { resolveObserverSettings } from "./observer-settings";
import type { FailedWork, Observer, ObserverOptions } from "./observer-types";
import { pollWork } from "./poll-work";
import { createPool, type Job } from "./pool";
import { createRereads } from "./rereads";
import { createSources } from "./sources";

/** Speaks for a system of record: publishes its sources, judges checks and says which effects it holds. */
export function createObserver(options: ObserverOptions = {}): Observer {
  const { readSource, judgeCheck, findEffect } = options;
  const settings = resolveObserverSettings(options);
  const sources = createSources(settings, readSource);
  const rereads = createRereads(settings);

  async function work(signal: AbortSignal, stop: () => void): Promise<void> {
    // One each, so that a system that hangs holds up only its own kind of work.
    const pools = {
      sources: createPool(settings.concurrency),
      checks: createPool(settings.concurrency),
      effects: createPool(settings.concurrency),
    };

    const reporting = (failed: FailedWork, job: Job): Job => {
      return () =>
        job().catch((error: unknown) => {
          if (!signal.aborted) settings.report(error, failed);
        });
    };

    function tasksOf({ sources: refs, checks, effects }: Work): Task[] {
      const tasks: Task[] = [];
      for (const ref of readSource ? refs : []) {
        const job = async (): Promise<void> => {
          if (await sources.read(ref, "wanted", signal)) rereads.remember(ref);
        };
        tasks.push({ key: `source ${ref}`, pool: pools.sources, job });
      }
      for (const { action, check } of checks) {
        if (!judgeCheck) break;
        const job = reporting({ kind: "check", actionId: action.id, check }, () =>
          giveVerdict(settings, judgeCheck, { action, check }, signal),
        );
        tasks.push({ key: `check ${check} ${action.binding}`, pool: pools.checks, job });
      }
      for (const action of effects) {
        if (!findEffect) break;
        const look = prepareLook(settings, findEffect, action, signal);
        const job = reporting({ kind: "effect", actionId: action.id }, look);
        tasks.push({ key: `effect ${action.id} ${action.updated_at}`, pool: pools.effects, job });
      }
      return tasks;
    }

    try {
      await Promise.race([
        pollWork(settings, tasksOf, signal),
        rereads.run(pools.sources, (ref) => sources.read(ref, "reread", signal), signal),
      ]);
    } finally {
      stop();
      await Promise.all(Object.values(pools).map((pool) => pool.drain()));
    }
  }

  return {
    async run({ signal } = {}) {
      if (signal?.aborted) return;
      const stopping = new AbortController();
      const stop = (): void => stopping.abort();
      allowManyListeners(stopping.signal);
      signal?.addEventListener("abort", stop);
      try {
        await work(stopping.signal, stop);
      } catch (error) {
        if (!signal?.aborted) throw error;
      } finally {
        signal?.removeEventListener("abort", stop);
      }
    },
    async publish(ref, reading) {
      const source = await sources.push(ref, reading);
      rereads.remember(ref);
      return source;
    },
    record: (effect) => recordEffect(settings.client, effect),
  };
}

/** Every call under way listens to the signal, and Node warns of more than ten. Other runtimes do not. */
function allowManyListeners(signal: AbortSignal): void {
  if (typeof process !== "undefined") process.getBuiltinModule("node:events").setMaxListeners(0, signal);
}
