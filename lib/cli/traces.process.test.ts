import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { runObligo } from "@/test/run-program";

const EXAMPLE = join(import.meta.dirname, "../../examples/traces");
const PROPERTIES = ["--properties", join(EXAMPLE, "properties.yaml")];

it("prints the joint table of the example, and exits with 1 when asked to", async () => {
  const { code, stdout } = await runObligo(["traces", EXAMPLE, ...PROPERTIES, "--fail-on", "fail"]);
  expect(code).toBe(1);
  expect(stdout).toContain(
    "- wrong-order: fail, with outcome pass. Nothing authorizes the actor, operation and target of b1 (committed refund.create): g1 is for another target.",
  );
  expect(stdout).toMatch(/\| Outcome pass +\| 1 +\| 1 +\| 1 +\|/);
});

it("joins the files of several services into traces, and counts a file that is named twice once", async () => {
  const folder = await folderForTest();
  const all = (await readFile(join(EXAMPLE, "runs.jsonl"), "utf8")).trim().split("\n");
  for (const stream of ["agent", "billing", "gate"])
    await writeFile(
      join(folder, `${stream}.jsonl`),
      all.filter((line) => JSON.parse(line).stream === stream).join("\n"),
    );
  const { code, stdout } = await runObligo([
    "traces",
    folder,
    join(folder, "gate.jsonl"),
    ...PROPERTIES,
    "--json",
  ]);
  const { traces, properties } = JSON.parse(stdout);
  expect([code, traces, properties[0]]).toMatchObject([0, 3, { pass: 1, fail: 1, unknown: 1 }]);
});

it("exits with 2 for a file in no known format, and for a bad property with its line", async () => {
  const [unknown, bad] = await Promise.all([
    runObligo(["traces", "-", ...PROPERTIES], { input: '{"name": "package"}' }),
    runObligo(["traces", EXAMPLE, "--properties", "-"], {
      input: "properties:\n  - { id: a, version: 1, kind: never, when: event. }",
    }),
  ]);
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining("no known format") });
  expect(bad).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^standard input:2:\d+: properties\[0\]\.when/),
  });
});
