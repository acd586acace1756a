import { afterAll, expect, it } from "vitest";
import { parseJson } from "@/lib/domain/json/parse-json";
import { useApi } from "@/test/api";
import { folderForTest } from "@/test/folder-for-test";
import { RUNS, SEED } from "./chance";
import { DOCUMENT_TARGETS } from "./parsers/documents";
import { keptFileTargets } from "./parsers/kept-files";
import { MAIL_TARGETS } from "./parsers/mail";
import { MESSAGE_TARGETS } from "./parsers/messages";
import { TABLE_TARGETS } from "./parsers/tables";
import { fuzzParser, ofText, type Target } from "./parsers/target";
import { TRACE_TARGETS } from "./parsers/traces";

const TARGETS = {
  ...MESSAGE_TARGETS,
  ...DOCUMENT_TARGETS,
  ...TABLE_TARGETS,
  ...MAIL_TARGETS,
  ...TRACE_TARGETS,
};
const timeout = RUNS * 180_000;
const api = useApi({ sweeper: false });
const total = { parsers: 0, values: 0, refusals: 0 };

async function fuzz(name: string, target: Target): Promise<number> {
  const { values, refusals, faults } = await fuzzParser(name, target, RUNS);
  total.parsers++;
  total.values += values;
  total.refusals += refusals;
  expect(faults, name).toEqual([]);
  return values;
}

afterAll(() =>
  console.log(
    `Seed ${SEED}: ${total.parsers} parsers gave ${total.values} values and ${total.refusals} refusals.`,
  ),
);

it.each(Object.keys(TARGETS))("gives a value or a refusal for %s", { timeout }, async (name) => {
  // With none, its samples would not be reaching past its first check.
  expect(await fuzz(name, TARGETS[name])).toBeGreaterThan(0);
});

it("passes no changed file for the one that was kept", { timeout }, async () => {
  for (const [name, target] of Object.entries(await keptFileTargets(api, await folderForTest())))
    await fuzz(name, target);
});

it("catches a planted fault: a parser that lets an exception out", async () => {
  const careless = ofText(20, ['{"a": 1}'], (text) => Boolean(JSON.parse(text)) && parseJson(text).ok);
  expect((await fuzzParser("planted", careless, 1)).faults).toContainEqual(
    expect.stringMatching(/^SyntaxError/),
  );
});
