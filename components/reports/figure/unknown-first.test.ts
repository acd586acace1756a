import { expect, it } from "vitest";
import { unknownFirst } from "./unknown-first";

it("puts the columns with unknown cells next to the first, and keeps each cell under its name", () => {
  const rows = [
    { number: 2, cells: ["S-1", "K-1", "3", null] },
    { number: 5, cells: ["S-4", "", null, "9"] },
  ];
  expect(unknownFirst({ columns: ["sale", "customer", "quantity", "price"], rows })).toEqual({
    columns: ["sale", "quantity", "price", "customer"],
    rows: [
      { number: 2, cells: ["S-1", "3", null, "K-1"] },
      { number: 5, cells: ["S-4", null, "9", ""] },
    ],
  });
});
