export interface Measurement {
  count: number;
  perSecond: number;
  medianMs: number;
  p99Ms: number;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Keeps `clients` calls of `work` going for a time. Any failure ends the benchmark. */
export async function measure(
  { clients, seconds }: { clients: number; seconds: number },
  work: () => Promise<void>,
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
  return {
    count: durations.length,
    perSecond: (durations.length * 1000) / (performance.now() - began),
    medianMs: quantile(durations, 0.5),
    p99Ms: quantile(durations, 0.99),
  };
}
