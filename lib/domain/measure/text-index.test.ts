import fc from "fast-check";
import { expect, it } from "vitest";
import { TextIndex } from "./text-index";

it("numbers texts as a Map would", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "\0", "\u00FE", "\u00FF", "\uFEFF", "\uD83D"),
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.array(text, { size: "large" }), (texts) => {
      const [index, model] = [new TextIndex("seed"), new Map<string, number>()];
      for (const each of texts) {
        expect(index.find(each)).toBe(model.get(each) ?? -1);
        if (!model.has(each)) model.set(each, model.size);
        expect(index.add(each)).toBe(model.get(each));
      }
    }),
    { seed: 4, numRuns: 15 },
  );
});

it("keeps apart enough texts for their hashes to collide, among some longer than a page", () => {
  const texts = Array.from({ length: 300_000 }, (_, n) =>
    n % 100_000 === 7 ? `${n}é€`.repeat(20_000) : `key-${n * 7919}`,
  );
  const index = new TextIndex("seed");
  expect(texts.every((text, n) => index.add(text) === n)).toBe(true);
  expect(texts.every((text, n) => index.find(text) === n)).toBe(true);
});
