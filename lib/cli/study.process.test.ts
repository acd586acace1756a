import { describe, expect, it } from "vitest";
import { Study } from "@/lib/contracts/study";
import { runObligo } from "@/test/run-program";

const study = (...flags: string[]) => runObligo(["study", "--episodes", "30", ...flags]);
const tablesOf = (stdout: string) => stdout.split("\n").filter((line) => line.startsWith("|"));

describe("obligo study", () => {
  it("prints the same for one seed twice, other figures for another, and the same figures as JSON", async () => {
    const [first, again, other, json] = await Promise.all([
      study("--seed", "7"),
      study("--seed", "7"),
      study("--seed", "8"),
      study("--seed", "7", "--json"),
    ]);
    expect(first).toMatchObject({ code: 0, stderr: "" });
    expect(again).toEqual(first);
    expect(tablesOf(other.stdout)).not.toEqual(tablesOf(first.stdout));

    const { caveats, frozen, families } = Study.parse(JSON.parse(json.stdout));
    for (const text of [...caveats, frozen.protocol, frozen.episodes]) expect(first.stdout).toContain(text);
    for (const { id, shares, overall } of families) {
      const rows = tablesOf(first.stdout.slice(first.stdout.indexOf(`## Overall: ${id}`))).slice(2);
      shares.forEach((share, row) => {
        const counts = overall.map(({ shares }) => shares[share.id]);
        expect(rows[row]?.match(/\d+\/\d+|n\/a/g)).toEqual(
          counts.map((each) => (each?.of ? `${each.count}/${each.of}` : "n/a")),
        );
      });
    }
  });

  it.each([
    [["--seed", ""], "--seed must be a whole number from 0 to 4294967295."],
    [["--episodes", "0"], "--episodes must be a whole number from 1 to"],
    [["--seeds", "1"], "unknown option '--seeds'"],
  ])("refuses %j", async (flags, cause) => {
    expect(await study(...flags)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
