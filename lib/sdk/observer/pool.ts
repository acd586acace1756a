/** Lanes take turns, so that new work never queues behind all that is stuck, nor the other way round. */
export type Lane = "first" | "again" | "reread";

/** A job reports its own faults, and never rejects. */
export type Job = () => Promise<void>;

export interface Pool {
  add(lane: Lane, job: Job): void;
  /** Drops the jobs that have not begun, and resolves when the others have ended. */
  drain(): Promise<void>;
}

export function createPool(concurrency: number): Pool {
  // In the order of their turns. An empty lane is removed.
  const lanes = new Map<Lane, Job[]>();
  const running = new Set<Promise<void>>();

  function fill(): void {
    for (const [lane, jobs] of lanes) {
      if (running.size >= concurrency) return;
      const job = jobs.shift();
      lanes.delete(lane);
      if (jobs.length > 0) lanes.set(lane, jobs);
      if (job) begin(job);
    }
  }

  function begin(job: Job): void {
    // Deferred, so that the slot is taken before any of the job's own code runs.
    const ended = Promise.resolve()
      .then(job)
      .finally(() => {
        running.delete(ended);
        fill();
      });
    running.add(ended);
  }

  return {
    add(lane, job) {
      const jobs = lanes.get(lane) ?? [];
      jobs.push(job);
      lanes.set(lane, jobs);
      fill();
    },
    async drain() {
      lanes.clear();
      await Promise.all(running);
    },
  };
}
