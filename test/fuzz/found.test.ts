// Inputs that fuzzing found, which a run with the usual seed might not meet again.
import { expect, it } from "vitest";
import { GivenTime } from "@/lib/contracts/fields";
import { checkPeriodFile } from "@/lib/domain/audit/check-period-file";
import { findDates } from "@/lib/domain/grounding/dates";
import { readManifest } from "@/lib/server/backup/manifest";
import { htmlText } from "@/lib/server/materials/html-text";
import { preview } from "@/test/table-files";

it("refuses a time that its zone takes past the year 9999", () => {
  const times = ["9999-12-31T23:59:59Z", "9999-12-31T23:59:59-00:01"];
  expect(times.map((time) => GivenTime.safeParse(time).success)).toEqual([true, false]);
});

it.each([
  ['type="i" start="4"', "iv. One"],
  ['type="i" start="10000"', "10000. One"],
  ['type="I" start="5e-324"', "1. One"],
  ['type="a" start="1e999"', "1. One"],
])("numbers the list <ol %s>", (attributes, text) => {
  expect(htmlText(`<ol ${attributes}><li>One</li></ol>`).value).toBe(text);
});

it.each(["32768 years ago", "in 9000 years", "2000 years ago"])("finds no date in %j", (text) => {
  expect(findDates(text, { start: 0, end: text.length }, Date.UTC(2030, 0, 15))).toEqual([]);
});

it("refuses a table of too many columns, and does not take it for one column", async () => {
  const wide = Array.from({ length: 1001 }, (_, index) => `c${index}`).join(",");
  await expect(preview(`${wide}\n`)).rejects.toThrow("Row 1 goes past the limit of 1,000 columns");
  expect((await preview(`${wide}\tb\n1\t2\n`)).reading.delimiter).toBe("tab");
});

it("refuses half a character in an export of a period, and in a backup's manifest", async () => {
  const checked = await checkPeriodFile(['{"account": "\\ud83d"}'], () => undefined);
  expect(checked.refusal.detail).toMatch(/^Line 1: account: holds half of a character/);
  const manifest = (name: string) => {
    const tables = [{ name, columns: [] }];
    const head = { format: "obligo-backup/1", version: "1", taken_at: "2030-01-01T00:00:00Z" };
    return readManifest(JSON.stringify({ ...head, migrations: [], tables, sequences: [] }));
  };
  expect([manifest("keys")?.version, manifest("\ud83d")]).toEqual(["1", undefined]);
});
