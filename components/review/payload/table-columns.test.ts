import { expect, it } from "vitest";
import type { Json } from "@/lib/contracts/json";
import { tableColumns } from "./table-columns";

const flight = {
  origin: "DEN",
  destination: "PHL",
  flight_number: "HAT080",
  date: "2024-05-28",
  price: 1440,
};

it("makes a table of like rows", () => {
  expect(tableColumns([flight, flight])).toEqual(Object.keys(flight));
});

it.each<[string, Json[]]>([
  ["a row has a field that the first lacks", [flight, { ...flight, refund: 9000 }]],
  ["a row has other fields", [{ a: 1 }, { b: 1 }]],
  ["a cell is nested", [{ a: [1] }]],
  ["a cell is long", [{ a: "x".repeat(61) }]],
  ["it would be too wide for a phone", [{ ...flight, departure: "2024-05-28" }]],
  ["the rows are lists", [[1], [2]]],
  ["there are no rows", []],
])("makes none if %s", (_, rows) => {
  expect(tableColumns(rows)).toBeNull();
});
