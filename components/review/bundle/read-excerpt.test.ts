import { expect, it } from "vitest";
import { readExcerpt } from "./read-excerpt";

it("shows a record's plain fields, and counts every value that it leaves out", () => {
  const record = { cabin: "economy", flights: [{ from: "DEN", to: "PHL" }], bags: [], note: "x".repeat(100) };
  expect(readExcerpt(JSON.stringify(record))).toEqual({
    value: record,
    glance: [{ label: "Cabin", value: "economy" }],
    folded: 4,
  });
});

it.each(["Yes, please.", "240", "[]", '{"id": 7960607143101464577}', '{"a": 1, "a": 2}', '{"cut": "sh'])(
  "leaves %s as text",
  (text) => {
    expect(readExcerpt(text)).toBeNull();
  },
);
