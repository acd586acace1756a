import { expect, it } from "vitest";
import type { InputRef } from "@/lib/contracts/bundle";
import type { Coverage } from "@/lib/contracts/source";
import { marksOf } from "./ref-marks";

const published = (version: string | null, coverage: Partial<Coverage> = {}): InputRef["published"] => ({
  version,
  coverage: { status: "complete", seen: null, expected: null, ...coverage },
  observed_at: "2030-01-31T09:00:00.000Z",
  by: { kind: "observer", id: "key_1", name: "orders-feed" },
});

const SOUND = { required: true, verified: true, current: true, complete: true, published: published("7") };
const UNSEEN = { verified: false, current: false, complete: false };

it.each<[Partial<InputRef>, string[]]>([
  [{}, ["pass: Verified, current, complete"]],
  [{ ...UNSEEN, required: false, published: null }, ["unknown: The agent’s word"]],
  [{ ...UNSEEN, published: null }, ["unknown: Not published yet"]],
  [{ current: false, published: published("8") }, ["pass: Verified", "fail: Not current"]],
  [{ current: false }, ["pass: Verified, complete", "unknown: Too old"]],
  [
    { verified: false, current: false, published: published("6") },
    ["unknown: The agent’s word", "fail: Not current"],
  ],
  [
    { complete: false, published: published("7", { status: "partial", seen: 4, expected: 5 }) },
    ["pass: Verified, current", "unknown: Partial: 4 of 5"],
  ],
  [
    { current: false, complete: false, published: published("7", { status: "unavailable" }) },
    ["pass: Verified", "unknown: Source unavailable"],
  ],
])("marks a ref with %j", (differences, marks) => {
  const ref = { ref: "orders/1", version: "7", excerpt: null, ...SOUND, ...differences };
  expect(marksOf(ref).map(({ tone, words }) => `${tone}: ${words}`)).toEqual(marks);
});
