import { Readable } from "node:stream";
import { LIMITS } from "@/lib/contracts/limits";
import type { ReleaseReport, Report } from "@/lib/contracts/report";
import { enterAccount } from "../access/enter-account";
import { pushDataset } from "../datasets/publish-dataset";
import { getDefinition } from "../definitions/get-definition";
import { saveDefinition } from "../definitions/save-definition";
import { computeNext } from "../reports/compute-next";
import { openReport } from "../reports/deliver-report";
import { getReport } from "../reports/get-report";
import { releaseReport } from "../reports/release-report";
import { requestReport } from "../reports/request-report";
import type { Runtime } from "../runtime/runtime";
import { newId } from "../store/ids";
import { must, type Cast } from "./sample-cast";
import {
  CUSTOMERS,
  CUSTOMERS_WITH_A_REPEAT,
  invoices,
  SAMPLE_DEFINITIONS,
  SHIPMENTS,
} from "./sample-datasets";

async function push(runtime: Runtime, { billingFeed }: Cast, name: string, text: string): Promise<void> {
  const observer = await must(enterAccount(runtime, billingFeed, "dataset.write"));
  const bytes = Readable.from([Buffer.from(text)]);
  await must(pushDataset(runtime, observer, name, { filename: `${name}.csv`, coverage: "complete", bytes }));
}

async function run(
  runtime: Runtime,
  { analystAgent }: Cast,
  definition: keyof typeof SAMPLE_DEFINITIONS,
): Promise<Report> {
  const agent = await must(enterAccount(runtime, analystAgent, "report.run"));
  const current = await must(getDefinition(runtime, agent, definition));
  const inputs = Object.fromEntries(current.inputs.map(({ table, digest }) => [table, digest]));
  const { id } = await must(
    requestReport(runtime, agent, { request_id: newId("sample"), definition, inputs }),
  );

  // It does not wait its turn behind other accounts' reports.
  const { signal } = new AbortController();
  await computeNext(runtime, signal, id);
  return must(getReport(runtime, analystAgent, id, { waitMs: LIMITS.waitMs, signal }));
}

/** Reports in each state: delivered and since stale, blocked, released as limited, overdue, and awaiting review. */
export async function tellReports(runtime: Runtime, cast: Cast): Promise<void> {
  const manager = await must(enterAccount(runtime, cast.financeLead, "report.manage"));
  const support = await must(enterAccount(runtime, cast.supportLead, "account.read"));
  const toSupport = { people: [support.party.id], groups: [] };
  function release(
    { id, result, release: state }: Report,
    audience: ReleaseReport["audience"],
    within = "3d",
  ): Promise<Report> {
    const input = {
      result: result?.receipt.result ?? "",
      limited: state === "blocked",
      audience,
      deliver_within: within,
    };
    return must(releaseReport(runtime, cast.financeLead, id, input));
  }

  for (const [name, text] of Object.entries(SAMPLE_DEFINITIONS))
    await must(saveDefinition(runtime, manager, name, { written: { text, format: "yaml" }, baseVersion: 0 }));

  await push(runtime, cast, "customers", CUSTOMERS);
  await push(runtime, cast, "invoices", invoices(4));
  const first = await release(await run(runtime, cast, "revenue"), toSupport);
  await must(openReport(runtime, cast.supportLead, first.id));
  await push(runtime, cast, "invoices", invoices(8));
  await release(await run(runtime, cast, "revenue"), toSupport, "1s");

  await push(runtime, cast, "shipments", SHIPMENTS);
  await release(await run(runtime, cast, "late-orders"), { people: [], groups: ["finance"] });
  await run(runtime, cast, "returns");

  await push(runtime, cast, "invoices", invoices(10));
  await push(runtime, cast, "customers", CUSTOMERS_WITH_A_REPEAT);
  await run(runtime, cast, "revenue");
}
