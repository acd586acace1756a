import { crc32 } from "node:zlib";
import fc from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

function wholeNumber(name: string): number {
  const text = process.env[name] ?? "1";
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${name} must be a whole number from 1, not "${text}".`);
  return Number(text);
}

export const SEED = wholeNumber("FUZZ_SEED");
/** How many times as much as in CI is tried. */
export const RUNS = wholeNumber("FUZZ_RUNS");

/** Seeded choices, made one at a time, since what is sent next depends on what was answered. */
export class Chance {
  private readonly random: fc.Random;

  /** Each name has its own stream, so a new target changes nothing that the others try. */
  constructor(name: string) {
    const generator = xoroshiro128plus(crc32(`${SEED} ${name}`));
    this.random = new fc.Random(generator);
  }

  int(min: number, max: number): number {
    return this.random.nextInt(min, max);
  }

  percent(share: number): boolean {
    return this.int(1, 100) <= share;
  }

  /** Undefined if there is nothing to pick. */
  among<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.int(0, items.length - 1)];
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error("There is nothing to pick");
    return this.among(items) as Item;
  }

  draw<Value>(arbitrary: fc.Arbitrary<Value>): Value {
    return arbitrary.generate(this.random, undefined).value;
  }
}
