// Values that have broken programs before. None is an address, so none can make a server call anybody.
import fc from "fast-check";
import type { Json } from "@/lib/contracts/json";
import type { Chance } from "./chance";

/** What PostgreSQL, UTF-8 or an object's keys cannot hold. */
const UNSTORABLE = ["\0", "a\0b", "\ud83d", "a\udc00", "__proto__", "constructor", "toString"];
const BLANK = ["", " ", "\n", "\r\n", "\t", "\uFEFF", "\u200B", "\u2028", "\u202E", "\u0301", "\u0085"];
const SYNTAX = [..."%_\\'\"`*.:/{}[]()<>&|!?#$^~@=,;-+", "..", "\\u0000", "$&", "a:*", "{x}", "<b>"];
const FOLDING = ["İ", "ß", "ﬃ", "ǅ", "😀", "\uFDFA", "٣", "１２", "\uFFFF"];

export const TIMES = [
  "0000-01-01T00:00:00Z",
  "0001-01-01T00:00:00+23:59",
  "1970-01-01T00:00:00Z",
  "1969-12-31T23:59:59.999Z",
  "9999-12-31T23:59:59.999Z",
  "9999-12-31T23:59:59-23:59",
  "2030-02-30T00:00:00Z",
  "2030-01-01T00:00:00.123456789012Z",
  "+275760-09-13T00:00:00.000Z",
];
export const DAYS = ["0000-01-01", "0001-01-01", "0099-12-31", "1969-12-31", "9999-12-31", "2030-02-30"];
export const DURATIONS = ["0s", "1ms", "3650d", "3651d", "999999999999d", "-1s", "1.5h"];
export const NUMBERS = [
  0,
  -1,
  0.5,
  2 ** 15,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  -(2 ** 53),
  1e21,
  1.7e308,
  5e-324,
];
/** Which no double holds. */
export const NUMERALS = ["-0", "1e999", "1e-999", "9223372036854775808", "0x1F", "NaN", "9".repeat(400)];

const SHAPES: Json[] = [null, true, [], {}, [null], [[]], [{}], { length: 1e9 }, { toString: 1, valueOf: 1 }];
const ANY_TEXT = fc.string({ unit: "binary", maxLength: 12 });

/** Three bytes a character, and incompressible, as an index likes it least. */
const BULK = String.fromCharCode(
  ...Array.from({ length: 4000 }, (_, at) => 0x4e00 + ((at * at * 31 + at * 7919) % 20_011)),
);

export function bulkyText(length: number): string {
  return BULK.repeat(Math.ceil(length / BULK.length)).slice(0, length);
}

export function hostileText(chance: Chance): string {
  if (chance.percent(10)) return chance.draw(ANY_TEXT);
  const kinds = [UNSTORABLE, UNSTORABLE, BLANK, SYNTAX, FOLDING, [...TIMES, ...DAYS, ...DURATIONS], NUMERALS];
  const text = chance.pick(chance.pick(kinds));
  return text.length === 1 && chance.percent(15) ? text.repeat(chance.pick([64, 200, 1000])) : text;
}

export function hostileValue(chance: Chance): Json {
  return chance.pick([() => hostileText(chance), () => chance.pick(NUMBERS), () => chance.pick(SHAPES)])();
}
