import { expect, it, vi } from "vitest";
import { statementScenario } from "@/test/statement-scenario";
import { tokenize } from "@/lib/domain/text/tokens";
import { findPhrases } from "@/lib/domain/wording/phrases";
import { searchAhead } from "./search-ahead";

it.each([
  ["many sentences", "We will ship the best-efforts order if so. "],
  ["one sentence", "we will ship the best-efforts order if so, "],
])("lets others run while it searches %s, and misses no phrase", async (_, words) => {
  const { world, mail } = statementScenario();
  const text = words.repeat(300);
  const id = mail(text);
  let [clock, turns] = [0, 0];
  const now = vi.spyOn(performance, "now").mockImplementation(() => (clock += 3));
  let other = setImmediate(function count() {
    turns++;
    other = setImmediate(count);
  });
  const { sentences } = (await searchAhead(world)).materials.get(id);
  clearImmediate(other);
  now.mockRestore();

  expect(turns).toBeGreaterThan(1);
  const tokens = tokenize(text);
  expect(sentences.flatMap(({ phrases }) => phrases.map(({ list, start }) => [list, start]))).toEqual(
    findPhrases(world.wording.rules, tokens).map(({ list, from }) => [list, tokens[from].start]),
  );
});
