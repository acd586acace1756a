import type { Result } from "@/lib/contracts/result";
import { shorten } from "@/lib/domain/text/phrases";
import { breakJson } from "../break-json";
import { breakText } from "../break-text";
import { Chance } from "../chance";
import { hostileText } from "../hostile";

export interface Target {
  /** Inputs for each of FUZZ_RUNS. */
  inputs: number;
  /**
   * Makes an input, and gives what reads it. That tells whether it got a value rather than a refusal, and throws
   * on anything else, or if the value is wrong.
   */
  next: (chance: Chance) => { input: string | Buffer; read: () => boolean | Promise<boolean> };
}

/** Whether it is a value. A refusal must give a cause, and not merely pass on a slip of the code. */
export function isValue(result: Result<unknown>): boolean {
  if (result.ok) return true;
  const { detail } = result.refusal;
  if (
    detail.trim() === "" ||
    /Cannot read prop|is not a function|is not iterable|call stack size/.test(detail)
  )
    throw new Error(`The refusal does not name a cause: ${detail}`);
  return false;
}

/** A sample with up to three faults, or now and then hostile text alone. */
export function mutated(chance: Chance, samples: readonly string[]): string {
  let text = chance.percent(3) ? hostileText(chance) : chance.pick(samples);
  for (let faults = chance.pick([1, 1, 1, 2, 3]); faults > 0; faults--) text = breakText(chance, text);
  return text;
}

/** One line of JSON Lines, changed so that it is still JSON; or else the text, changed in any way. */
export function mutatedJson(chance: Chance, samples: readonly string[]): string {
  if (chance.percent(25)) return mutated(chance, samples);
  const lines = chance.pick(samples).trimEnd().split("\n");
  const at = chance.int(0, lines.length - 1);
  return lines.with(at, JSON.stringify(breakJson(chance, JSON.parse(lines[at] ?? "")))).join("\n");
}

/** Text reaches a parser as UTF-8, and so never holds half a character. */
export function ofText(
  inputs: number,
  samples: readonly string[],
  read: (text: string, chance: Chance) => boolean | Promise<boolean>,
  mutate = mutated,
): Target {
  return {
    inputs,
    next(chance) {
      const input = mutate(chance, samples).toWellFormed();
      return { input, read: () => read(input, chance) };
    },
  };
}

export interface Findings {
  values: number;
  refusals: number;
  faults: string[];
}

export async function fuzzParser(name: string, { inputs, next }: Target, runs: number): Promise<Findings> {
  const chance = new Chance(name);
  const findings: Findings = { values: 0, refusals: 0, faults: [] };
  for (let tried = 0; tried < inputs * runs && findings.faults.length < 20; tried++) {
    const { input, read } = next(chance);
    try {
      findings[(await read()) ? "values" : "refusals"]++;
    } catch (error) {
      const shown = typeof input === "string" ? JSON.stringify(input) : input.toString("base64");
      findings.faults.push(
        `${shorten(error instanceof Error ? String(error.stack) : String(error), 700)}\n${shorten(shown, 6000)}`,
      );
    }
  }
  return findings;
}
