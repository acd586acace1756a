import { readFile, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { runProgram } from "@/test/run-program";

it("prints what the README says of each of its commands", async () => {
  const readme = await readFile("examples/revenue/README.md", "utf8");
  const steps = [...readme.matchAll(/```sh\n(.*?)```.*?```text\n(.*?)\n```/gs)];
  expect(steps).toHaveLength(3);

  // A stand-in for the repository's root, so that saved.json is not left in it.
  const root = await folderForTest();
  for (const name of ["bin", "examples"]) await symlink(resolve(name), join(root, name));
  for (const [, commands = "", lines = ""] of steps) {
    const { code, stdout, stderr } = await runProgram("sh", ["-ec", `cd "$0"\n${commands}`, root]);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout.split("\n")).toEqual(expect.arrayContaining(lines.split("\n")));
  }
});
