// A total with a join and groups over growing files, while agents use the gate. docs/performance.md has the method.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { DefinitionDocument } from "@/lib/contracts/definition";
import { newAccount } from "@/test/account";
import { reporting } from "@/test/reporting";
import { startServerProcess, type ServerProcess } from "@/test/server-process";
import { computingProcesses, peakOf } from "./peak-memory";
import { gate, whileProposing } from "./while-proposing";

const SIZES =
  process.argv.length > 2 ? process.argv.slice(2).map(Number) : [250_000, 500_000, 1_000_000, 2_000_000];
const RUNS = 3;
const CUSTOMERS = 10_000;
const SEGMENTS = 50;

const DEFINITION: DefinitionDocument = {
  title: "Revenue",
  tables: {
    sales: {
      key: "sale",
      columns: {
        sale: "text",
        customer: "text",
        quantity: "number",
        unit_price: "number",
        discount: "number",
      },
    },
    customers: { key: "customer", columns: { customer: "text", segment: "text" } },
  },
  measures: [
    {
      id: "revenue",
      tool: "total",
      from: "sales",
      value: "quantity * unit_price * (1 - discount)",
      join: { table: "customers", on: "customer" },
      group_by: "segment",
    },
  ],
};

/** The file, and its total worked out apart from the product, in whole ten-thousandths. */
function salesOf(rows: number): { file: string; total: bigint } {
  const lines = ["sale,customer,quantity,unit_price,discount"];
  let total = 0n;
  for (let n = 0; n < rows; n++) {
    const [quantity, cents, percent] = [1 + (n % 17), 100 + ((n * 7919) % 99_900), 5 * (n % 5)];
    total += BigInt(quantity * cents * (100 - percent));
    lines.push(`S${n},K${(n * 31) % CUSTOMERS},${quantity},${(cents / 100).toFixed(2)},${percent / 100}`);
  }
  return { file: lines.join("\n"), total };
}

function tenThousandths(decimal: string): bigint {
  const [whole = "", fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(4, "0"));
}

async function measureSize(server: ServerProcess, rows: number): Promise<object> {
  const shop = await newAccount(server, { default: "allow" });
  const { push, define, run } = reporting(shop);
  const customers = Array.from({ length: CUSTOMERS }, (_, n) => `K${n},Segment ${n % SEGMENTS}`);
  await push(["customer,segment", ...customers].join("\n"), {}, "customers");
  await define(DEFINITION);
  const { file, total } = salesOf(rows);
  const bytes = new Blob([file]);

  await whileProposing(server.url, shop, () => sleep(2000));
  const idle = await whileProposing(server.url, shop, () => sleep(3000));
  const before = peakOf(server.pid);
  const upload = await whileProposing(server.url, shop, () => push(bytes));
  const runs = [];
  for (let n = 0; n < RUNS; n++) {
    const checked = async (): Promise<void> => {
      const [measure] = (await run()).result?.measures ?? [];
      assert.deepEqual([tenThousandths(measure?.value ?? ""), measure?.groups?.length], [total, SEGMENTS]);
    };
    runs.push(await whileProposing(server.url, shop, checked));
  }
  return {
    rows,
    MB: Math.round(bytes.size / 1e6),
    "upload s": (upload.ms / 1000).toFixed(1),
    "runs s": runs.map(({ ms }) => (ms / 1000).toFixed(1)).join(" "),
    "computing MB": Math.round(Math.max(...computingProcesses(server).map(peakOf))),
    "server MB": [before, peakOf(server.pid)].map(Math.round).join(" to "),
    "gate idle": gate(idle.waits),
    "gate in upload": gate(upload.waits),
    "gate in runs": gate(runs.flatMap(({ waits }) => waits)),
  };
}

const table = [];
for (const rows of SIZES) {
  const server = await startServerProcess();
  table.push(await measureSize(server, rows).finally(server.stop));
}
console.table(table);
console.log("The gate's figures are the median, 99th percentile and slowest proposal, in ms.");
