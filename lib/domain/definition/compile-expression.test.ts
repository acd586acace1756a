import { expect, it } from "vitest";
import { define, report } from "@/test/report-rows";

const columns = {
  größe: "number",
  none: "number",
  other: "number",
  name: "text",
  paid: "boolean",
  due: "date",
  sent: "date",
};
// The clocks of Paris go forward between the two dates.
const ROW = [
  "0.1",
  null,
  null,
  "O'Neil",
  true,
  Date.parse("2030-03-30T00:00+01:00"),
  Date.parse("2030-04-01T00:00+02:00"),
];

async function decide(where: string): Promise<boolean | string> {
  const document = define(
    { t: { columns, time_zone: "Europe/Paris" } },
    { tool: "select", from: "t", where },
  );
  const [measure] = (await report(document, { t: [ROW] })).measures;
  return measure?.limits.map(({ detail }) => detail).join("; ") || measure?.value === "1";
}

it.each([
  ["größe + 0.2 == 0.3", true],
  ["9007199254740993 > 9007199254740992", true],
  ["1 + 2 * 3 - 8 / 4 / 2 - -1 == 7", true],
  ["2 / 3 == 0.66666666666666666667", true],
  ["true || true && false", true],
  [String.raw`name == 'O\'Neil' && t.name != "o'neil" && paid == true`, true],
  ["sent - due == 2 && due + 2 == sent && 2 + due == sent && sent - 2 == due", true],
  ["due == '2030-03-30' && '2030-03-29T23:00Z' == due && due > as_of", true],
  ["missing(none) && !missing(größe)", true],
  ["none > 0 || paid", true],
  ["none > 0 && !paid", false],
  ["!(none > 0) && paid", "none is missing in 1 row"],
  ["none == none", "none is missing in 1 row"],
  ["0 * none < other", "none is missing in 1 row and other is missing in 1 row"],
  ["(none > 0 || paid) && other > 0", "other is missing in 1 row"],
  ["1 / (größe - 0.1) > 0", "a divisor is zero in 1 row"],
])("decides %s", async (where, expected) => {
  expect(await decide(where)).toBe(expected);
});
