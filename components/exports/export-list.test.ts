import { expect, it } from "vitest";
import { ok, refuse } from "@/lib/contracts/result";
import { exportList } from "./export-list";

/** Its pages end early, as pages of bundles may. */
const numbers = (total, failsAt = Infinity) =>
  exportList({
    name: "numbers",
    columns: [{ header: "n", cell: (n) => n }],
    async readPage({ limit, cursor = "0" }) {
      const from = Number(cursor);
      if (from >= failsAt) return refuse("unavailable", "No answer.");
      const to = Math.min(from + Math.min(limit, 170), total);
      const items = Array.from({ length: to - from }, (_, index) => from + index);
      return ok({ items, next_cursor: to < total ? String(to) : null });
    },
  });

it("exports a list that just fits as complete", async () => {
  const { value } = await numbers(10_000);
  expect(value).toMatchObject({ name: "numbers.csv", rows: 10_000, complete: true });
  expect(value.text.endsWith("9998\r\n9999\r\n")).toBe(true);
});

it("marks a list that was cut off, in the name and in the file", async () => {
  const { value } = await numbers(10_001);
  expect(value).toMatchObject({ name: "numbers-INCOMPLETE.csv", rows: 10_000, complete: false });
  expect(value.text).toMatch(/9999\r\n"INCOMPLETE: these are only the first 10,000 rows of the list."\r\n$/);
});

it("makes no file when a later page fails", async () => {
  expect(await numbers(1000, 300)).toEqual(refuse("unavailable", "No answer."));
});
