import { quantile } from "../measure";
import type { Target } from "../targets";
import type { Request, Side } from "./side";

const WARM_UP_ROUNDS = 5;
const MOST_RATIO = 2;

export interface Comparison extends Request {
  ratio: number;
  largeP95Ms: number;
}

/** Times a request at both sizes in turn, so that whatever else the machine is doing falls on both alike. */
export async function compare(request: Request, sides: Side[], rounds: number): Promise<Comparison> {
  const timed = [];
  for (const side of sides) timed.push({ ask: await request.prepare(side), durations: new Array<number>() });
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const { ask, durations } of round % 2 === 0 ? timed : timed.toReversed()) {
      const began = performance.now();
      await ask(round);
      if (round >= WARM_UP_ROUNDS) durations.push(performance.now() - began);
    }
  }
  const figures = timed.flatMap(({ durations }) => [quantile(durations, 0.5), quantile(durations, 0.95)]);
  const [, smallP95Ms = NaN, , largeP95Ms = NaN] = figures;
  const ratio = largeP95Ms / smallP95Ms;
  printRow(`${request.group}: ${request.name}`, [...figures.map((ms) => ms.toFixed(1)), ratio.toFixed(2)]);
  return { ...request, ratio, largeP95Ms };
}

export function printRow(name: string, cells: string[]): void {
  console.log(name.padEnd(50) + cells.map((cell) => cell.padStart(11)).join(""));
}

/** A group meets the target only if every one of its requests does. */
export function targetsOf(comparisons: Comparison[]): Target[] {
  return [...new Set(comparisons.map(({ group }) => group))].map((group) => {
    const all = comparisons.filter((each) => each.group === group);
    const within = all.filter(({ ratio }) => ratio <= MOST_RATIO).length;
    const worst = all.reduce((one, other) => (other.ratio > one.ratio ? other : one));
    return {
      measure: `${group}, p95 at the larger size`,
      figure:
        `${within} of ${all.length} requests within the target; the worst is "${worst.name}", ` +
        `${worst.ratio.toFixed(2)} times (${worst.largeP95Ms.toFixed(0)} ms)`,
      target: `at most ${MOST_RATIO} times that at the smaller`,
      met: within === all.length,
    };
  });
}
