import { Readable } from "node:stream";
import { expect, it } from "vitest";
import type { DefinitionDocument } from "@/lib/contracts/definition";
import { AS_OF, define, valueOf } from "@/test/report-rows";
import { runDefinition, type FileInput } from "./run-definition";

const sales = { columns: { sale: "text", customer: "text", amount: "number" } };
const total = { tool: "total", from: "sales", value: "amount" };

function given(text: string, observedAt: number | null = null): FileInput {
  const file = { bytes: Buffer.byteLength(text), open: () => Readable.from([Buffer.from(text)]) };
  return { file, observedAt, coverage: { status: "complete", seen: null, expected: null } };
}

const run = async (document: DefinitionDocument, files: Record<string, FileInput>) =>
  valueOf(await runDefinition(document, new Map(Object.entries(files)), AS_OF));

const withRows = (...rows: string[]) => ({ sales: given(["sale,customer,amount", ...rows].join("\n")) });

it("cautions, in the sentence too, when a file's totals are not those of its rows", async () => {
  const rows = ["S1,K1,30", "S2,K1,70"];
  const short = await run(define({ sales }, total), withRows(...rows, "Total,,150"));
  expect(short.measures).toMatchObject([{ value: "100", cautions: [expect.stringContaining("row 4")] }]);
  expect(short.handoff).toMatch(/Caution: in sales, .*rows may be missing\.$/);

  const whole = await run(define({ sales }, total), withRows(...rows, "Total,,100"));
  const settled = await run(
    define({ sales: { ...sales, last_row: "totals" } }, total),
    withRows(...rows, "Total,,150"),
  );
  expect([whole, settled].map(({ measures }) => measures[0]?.cautions)).toEqual([[], []]);
});

it.each([
  ["USD", "€30", ["amount has amounts such as €30, but the figure is labelled USD"]],
  ["CAD", "$30", []],
  ["€", "30 EUR", []],
  ["points", "€30", []],
])("knows whether a figure in %s may add up %s", async (unit, amount, cautions) => {
  const { measures } = await run(define({ sales }, { ...total, unit }), withRows(`S1,K1,${amount}`));
  expect(measures[0]?.cautions).toEqual(cautions);
});

it("matches text in a formula as it reads text in a file, however its accents are typed", async () => {
  const select = { tool: "select", from: "sales", where: 'customer == "Ko\u0308ln"' };
  expect((await run(define({ sales }, select), withRows("S1,Köln,1"))).measures[0]?.value).toBe("1");
});

it("asks a joined table to reach the end of a window only if it has the window's column", async () => {
  const tables = {
    sales: { columns: { ...sales.columns, sold: "date" } },
    customers: { key: "customer", columns: { customer: "text", joined: "date" } },
  };
  const within = (column: string) => ({
    ...total,
    join: { table: "customers", on: "customer" },
    window: { column, from: "2030-02-01", to: "2030-03-01" },
  });
  const { measures } = await run(define(tables, within("sold"), within("joined")), {
    sales: given("sale,customer,amount,sold\nS1,K1,30,2030-02-03", AS_OF),
    customers: given("customer,joined\nK1,2030-02-02", Date.parse("2030-02-10")),
  });
  expect(measures.map(({ status }) => status)).toEqual(["complete", "partial"]);
});
