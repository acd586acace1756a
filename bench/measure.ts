export interface Load {
  clients: number;
  seconds: number;
}

export interface Measurement {
  count: number;
  perSecond: number;
  medianMs: number;
  p99Ms: number;
}

/** How long a waiter is given to fall asleep before it is woken. */
export const PARKING_MS = 25;

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/**
 * Keeps `clients` calls of `work` going for a time. Any failure ends the benchmark.
 * The clock stops only after `settle`, so that work which was left to the background counts.
 */
export async function measure(
  { clients, seconds }: Load,
  work: () => Promise<void>,
  settle?: () => Promise<unknown>,
): Promise<Measurement> {
  const durations: number[] = [];
  const began = performance.now();
  async function client(): Promise<void> {
    for (let from = began; from < began + seconds * 1000; from = performance.now()) {
      await work();
      durations.push(performance.now() - from);
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  await settle?.();
  return {
    count: durations.length,
    perSecond: (durations.length * 1000) / (performance.now() - began),
    medianMs: median(durations),
    p99Ms: quantile(durations, 0.99),
  };
}

/** One call after another, each of which times itself. */
export async function timeEach(count: number, timed: () => Promise<number>): Promise<number[]> {
  const durations: number[] = [];
  while (durations.length < count) durations.push(await timed());
  return durations;
}
