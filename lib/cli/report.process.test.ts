import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { runObligo, type ProgramOptions } from "@/test/run-program";

const DEFINITION = `title: Sales
tables:
  sales: {key: id, columns: {id: text, amount: number, day: date}, time_zone: Europe/Paris}
measures:
  - {id: sold, tool: total, from: sales, value: amount, group_by: id, window: {column: day, from: as_of - 7d, to: as_of}}
`;
const SALES = "id,amount,day\nS1,2.5,2020-03-01\nS\u001B[2J,,2020-03-02\n";
const AS_OF = ["--as-of", "2020-03-05"];

async function setUp(definition = DEFINITION) {
  const folder = await folderForTest();
  const write = async (name: string, text: string) => {
    await writeFile(join(folder, name), text);
    return join(folder, name);
  };
  const path = await write("sales.yaml", definition);
  const data = ["--data", `sales=${await write("sales.csv", SALES)}`];
  return {
    write,
    data,
    run: (flags: string[], options?: ProgramOptions) => runObligo(["report", path, ...flags], options),
  };
}

describe("obligo report", () => {
  it("prints limits beside figures, from a pipe too, and lets no cell repaint the terminal", async () => {
    const { run } = await setUp();
    const declared = ["--coverage", "sales=partial:2/9", "--observed", "sales=2020-03-04"];
    const { code, stdout } = await run(["--data", "sales=-", ...AS_OF, ...declared], { input: SALES });
    expect(code).toBe(0);
    expect(stdout).toContain(
      "Known subtotal 2.5, from 1 of 2 rows seen\n  missing-value: amount is missing in 1 row (S\\u001B[2J).",
    );
    expect(stdout).toMatch(/2 seen of 9 rows expected.*observed at 2020-03-04 UTC, before/s);
    expect(stdout).not.toContain("\u001B");
  });

  it("needs no file for an unavailable table, and doubts a window that has not ended", async () => {
    const { run, data } = await setUp();
    const statusOf = async (flags: string[]) =>
      JSON.parse((await run([...flags, "--json"])).stdout).measures[0].status;
    expect(await statusOf(["--coverage", "sales=unavailable"])).toBe("blocked");
    expect(await statusOf([...data, "--as-of", "2999-01-01"])).toBe("partial");
  });

  it("exits with 2 and the cause", async () => {
    const { run, data, write } = await setUp();
    const broken = await setUp(DEFINITION.replace("value: amount", "value: amont"));
    for (const [ran, cause] of [
      [await broken.run(data), /sales\.yaml:5:\d+: measures\[0\]\.value: .*Did you mean amount/],
      [await run([]), /Add --data sales=FILE/],
      [await run([...data, "--coverage", "sale=partial"]), /must name a table/],
      [await run([...data, "--verbose"]), /unknown option/],
      [
        await run(["--data", `sales=${await write("bad.csv", "id,day\nS1,2020-03-01\n")}`]),
        /bad\.csv: tables\.sales: .*amount/,
      ],
    ] as const) {
      expect(ran).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
    }
  });

  it("verifies a saved result on any machine, and catches an edit to it or to the data", async () => {
    const { run, data, write } = await setUp();
    const saved = JSON.parse((await run([...data, ...AS_OF, "--json"], { env: { TZ: "UTC" } })).stdout);
    const { execution, release, ...result } = saved;
    const verify = async (file: object, files = data) => {
      const flags = [...files, "--verify", await write("saved.json", JSON.stringify(file))];
      const { code, stdout } = await run(flags, { env: { TZ: "Pacific/Auckland", LC_ALL: "de_DE.UTF-8" } });
      expect(stdout).toContain("neither authorship nor truth");
      return `${code} ${stdout}`;
    };

    expect(await verify({ result, handoff: `${result.handoff} Not released.` })).toMatch(/^0 .*all match/s);
    expect(await verify({ result, handoff: "Sales were 2.5." })).toMatch(/^1 .*sentence/s);
    expect(await verify({ ...saved, release: "awaiting-review" })).toMatch(/^1 .*has a state/s);
    expect(await verify({ ...saved, measures: [{ ...saved.measures[0], limits: [] }] })).toMatch(
      /^1 .*was changed/s,
    );
    const other = ["--data", `sales=${await write("other.csv", `${SALES}\n`)}`];
    expect(await verify(saved, other)).toMatch(/^1 .*MISMATCH {2}Bytes of sales/s);
  });
});
