// A seeded run of faults against three servers on one database. docs/soak.md has the method.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Closers } from "@/lib/server/runtime/closers";
import { createTempFolder } from "@/test/temp-folder";
import { readHistory } from "./judge/history";
import { judge, standingOf } from "./judge/judge";
import { FAULT_KINDS, type Closing } from "./ledger";
import { printFindings } from "./print-findings";
import { stageRun, type Run } from "./stage-run";
import { PLANTS, type Plant } from "./system/plants";

type Flags = Pick<Run, "seed" | "actions" | "faults" | "plant">;

function defaultSize(short: boolean | undefined, plant: Plant | undefined): Pick<Run, "actions" | "faults"> {
  if (short) return { actions: 300, faults: FAULT_KINDS.length };
  return plant ? { actions: 100, faults: plant.fault ? 1 : 0 } : { actions: 50_000, faults: 100 };
}

function readFlags(): Flags {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: { seed: text, actions: text, faults: text, plant: text, short: { type: "boolean" } },
  });
  const names = Object.keys(PLANTS);
  assert.ok(
    values.plant === undefined || names.includes(values.plant),
    `--plant takes one of ${names.join(", ")}.`,
  );
  const plant = PLANTS[values.plant ?? ""];
  const size = defaultSize(values.short, plant);
  const [actions, faults] = [Number(values.actions ?? size.actions), Number(values.faults ?? size.faults)];
  assert.ok(Number.isInteger(actions) && actions > 0, "--actions takes a whole number above 0.");
  assert.ok(Number.isInteger(faults) && faults >= 0, "--faults takes a whole number.");
  return { seed: values.seed ?? "1", actions, faults, plant };
}

/** However the run ends, nothing that it started is left behind. */
async function runAndStop(run: Omit<Run, "closers" | "onFailure">): Promise<Closing> {
  const closers = new Closers();
  try {
    return await new Promise((resolve, onFailure) => {
      for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, () => onFailure(new Error(`Stopped by ${signal}.`)));
      stageRun({ ...run, closers, onFailure }).then(resolve, onFailure);
    });
  } finally {
    await closers.closeAll();
  }
}

/** Whether all was as it should be: every promise tested and kept, or the planted bug caught. */
async function soak(flags: Flags, folder: string): Promise<boolean> {
  const { seed, actions, faults, plant } = flags;
  console.log(`Seed ${seed}: at least ${actions} actions and ${faults} faults`);
  if (plant) console.log(`Planted: ${plant.bug}`);
  const ledgers = join(folder, "ledgers");
  const closing = await runAndStop({ ...flags, folder, ledgers });
  await writeFile(join(folder, "closing.json"), JSON.stringify(closing));

  const history = await readHistory(ledgers);
  const findings = judge(history, closing);
  printFindings(history, findings);
  if (!plant) return findings.every((finding) => standingOf(finding) === "kept");
  const caught = findings.some(
    (finding) => finding.promise === plant.breaks && standingOf(finding) === "broken",
  );
  console.log(`The planted bug was ${caught ? "caught" : "NOT caught"} by "${plant.breaks}".`);
  return caught;
}

const flags = readFlags();
const folder = await createTempFolder();
const passed = await soak(flags, folder.path).catch((error: unknown) => console.error(error));
if (passed) await folder.remove();
else console.error(`Failed. The ledgers and the database are kept in ${folder.path}`);
// After a failure, requests may still be trying.
process.exit(passed ? 0 : 1);
