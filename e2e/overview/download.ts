import type { Locator } from "@playwright/test";
import { readFile } from "node:fs/promises";

/** Presses the export button inside `part`, and gives the lines of the file. */
export async function exportedLines(part: Locator, name = "Export CSV") {
  const download = part.page().waitForEvent("download");
  await part.getByRole("button", { name }).click();
  return (await readFile(await (await download).path(), "utf8")).split("\r\n").slice(0, -1);
}
