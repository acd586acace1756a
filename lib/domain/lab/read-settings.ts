import { Decimal } from "decimal.js";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { counted } from "../text/phrases";

export const LAB_LIMITS = { trials: 1000, decimalPlaces: 10 } as const;

const CHANCE = /^(\d+(?:[.,]\d*)?|[.,]\d+)\s*(%?)$/;

const refused = (message: string): Result<never> => invalid({ path: "", message });

/** Reads p. No chance has thousands, so a comma can only be a decimal one. */
export function readChance(text: string): Result<Decimal> {
  const [, digits, percent] = CHANCE.exec(text.trim()) ?? [];
  if (digits === undefined) return refused("Write a number from 0 to 1, such as 0.7, 0,7 or 70%.");
  const chance = new Decimal(digits.replace(",", ".") + (percent ? "e-2" : ""));
  if (chance.gt(1))
    return refused(percent ? "A chance is at most 100%." : "A chance is at most 1. End a percentage with %.");
  if (chance.decimalPlaces() > LAB_LIMITS.decimalPlaces)
    return refused(`A chance may have ${counted(LAB_LIMITS.decimalPlaces, "decimal place")} at most.`);
  return ok(chance);
}

/** Reads n. "1.000" is one to some people and a thousand to others, so it takes only digits. */
export function readTrials(text: string): Result<number> {
  const trials = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  return trials >= 1 && trials <= LAB_LIMITS.trials
    ? ok(trials)
    : refused(`Write a whole number from 1 to ${LAB_LIMITS.trials}, in digits only.`);
}
