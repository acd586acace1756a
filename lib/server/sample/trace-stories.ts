import { Readable } from "node:stream";
import { enterAccount } from "../access/enter-account";
import { createCohort } from "../cohorts/create-cohort";
import { savePropertySet } from "../cohorts/property-sets";
import { importFile } from "../collections/import-file";
import type { Runtime } from "../runtime/runtime";
import { must, type Cast } from "./sample-cast";
import { SAMPLE_PROPERTIES, SAMPLE_TRIALS, sampleEventLines } from "./sample-traces";

const DAY_MS = 86_400_000;

/** Two cohorts to compare. They are judged in the background, like any other. */
export async function tellTraces(runtime: Runtime, { financeLead }: Cast): Promise<void> {
  const manager = await must(enterAccount(runtime, financeLead, "trace.manage"));
  const written = { text: SAMPLE_PROPERTIES, format: "yaml" } as const;
  await must(savePropertySet(runtime, manager, "refunds", { written, baseVersion: 0 }));

  for (const [name, trials] of Object.entries(SAMPLE_TRIALS)) {
    const bytes = Readable.from([Buffer.from(sampleEventLines(trials, Date.now() - DAY_MS))]);
    await must(importFile(runtime, manager, name, { filename: `${name}.jsonl`, bytes }));
    const source = { kind: "collection", name } as const;
    await must(
      createCohort(runtime, manager, { name: `Refund trials, ${name}`, source, properties: "refunds" }),
    );
  }
}
