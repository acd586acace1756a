import type { Chance } from "./chance";
import { hostileText, NUMBERS, NUMERALS } from "./hostile";

function replaceOne(chance: Chance, text: string, pattern: RegExp, by: (found: string) => string): string {
  const { 0: found = "", index = 0 } = chance.among([...text.matchAll(pattern)]) ?? {};
  return text.slice(0, index) + by(found) + text.slice(index + found.length);
}

/** A copy with one thing added, lost, repeated, moved or replaced. */
export function breakText(chance: Chance, text: string): string {
  const from = chance.int(0, text.length);
  const to = chance.int(from, Math.min(text.length, from + chance.pick([1, 4, 60])));
  const [before, part, after] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
  return chance.pick([
    () => before + hostileText(chance) + part + after,
    () => before + hostileText(chance) + after,
    () => (chance.percent(80) ? before + after : before),
    () => before + part.repeat(chance.pick([2, 3, 70])) + after,
    () => replaceOne(chance, text, /\b/g, () => part),
    () =>
      replaceOne(chance, text, /\d+/g, () => String(chance.pick([...NUMBERS, ...NUMERALS, "0000", 9999]))),
    () => replaceOne(chance, text, /[\p{L}_]+/gu, () => hostileText(chance)),
    () => replaceOne(chance, text, /\w+/g, () => chance.among(text.match(/\w+/g) ?? []) ?? ""),
    () => replaceOne(chance, text, /.*\n/g, (line) => chance.pick(["", line + line, ` ${line}`])),
  ])();
}

export function breakBytes(chance: Chance, bytes: Buffer): Buffer {
  const at = chance.int(0, bytes.length);
  const written = Buffer.alloc(
    chance.pick([1, 1, 2, 4]),
    chance.pick([0, 0x7f, 0x80, 0xff, chance.int(0, 255)]),
  );
  const rest = chance.pick([at + written.length, at + written.length, at + written.length, at, bytes.length]);
  return Buffer.concat([bytes.subarray(0, at), written, bytes.subarray(rest)]);
}
