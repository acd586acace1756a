import { expect, it } from "vitest";
import { toCsv } from "./to-csv";

const written = (value) =>
  toCsv([{ header: "v", cell: (each) => each }], [value]).slice('\uFEFF"v"\r\n'.length, -2);

it.each([
  ...["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", "  =1+1", "\u00a0@x", "\u200b=1", "＝1", "#N/A"],
  ...["7960607143101464577", "007", "1e5", " 12", ".5", "(5)", "$5", "1-2", "2030-01-31", "12:30"],
  ...["SEPT2", "Mar 1", "TRUE", "'quoted"],
])("keeps %j as text", (text) => expect(written(text)).toBe(`"'${text}"`));

it.each(["act_7Kq2", "orders/1042", "a = b", "Größe 注文", "true story", "Mark as read"])(
  "leaves %j alone",
  (text) => expect(written(text)).toBe(`"${text}"`),
);

it("starts with a byte order mark, quotes text, and leaves numbers and times to be read as such", () => {
  const columns = ["a", "b", "c", "d"].map((header, index) => ({ header, cell: (row) => row[index] }));
  expect(toCsv(columns, [['say "no",\nthen', -5, null, new Date(0)]])).toBe(
    '\uFEFF"a","b","c","d"\r\n"say ""no"",\nthen",-5,,"1970-01-01T00:00:00.000Z"\r\n',
  );
});
