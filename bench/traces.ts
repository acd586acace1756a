// Time and peak memory of `obligo traces`, and of a server's cohort, over more and more copies of a result file: npm run bench:traces -- FILE
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newAccount } from "@/test/account";
import { OBLIGO_BIN, startServerProcess } from "@/test/server-process";
import { tracesOf } from "@/test/trace-account";
import { computingProcesses, peakOf } from "./peak-memory";
import { gate, whileProposing } from "./while-proposing";

const FILES = [10, 50, 100, 200];
const PROPERTIES = `properties:
  - {id: one-call, version: 1, kind: never, when: 'event.type == "submitted" && (event.calls_in_turn > 1 || event.turn_text != "")'}
  - {id: read-first, version: 1, kind: preceded, same: [args.reservation_id],
     when: 'event.type == "submitted" && event.operation == "cancel_reservation"',
     by: 'event.type == "submitted" && event.operation == "get_reservation_details"'}
  - {id: answered, version: 1, kind: followed, same: [request_id], when: 'event.type == "submitted"', by: 'event.type == "acknowledged"'}
  - {id: authorized, version: 1, kind: authorized}`;
const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

const [source] = process.argv.slice(2);
if (source === undefined)
  throw new Error(
    "Name a tau-bench result file, such as historical_trajectories/gpt-4o-airline.json of its repository.",
  );

const seconds = (ms: number): number => Number((ms / 1000).toFixed(1));

function byCommand(file: string, files: number): { traces: number; seconds: number; "peak MB": number } {
  const folder = mkdtempSync(join(tmpdir(), "obligo-traces-"));
  try {
    const properties = join(folder, "properties.yaml");
    writeFileSync(properties, PROPERTIES);
    for (let copy = 0; copy < files; copy++) copyFileSync(file, join(folder, `${copy}.json`));
    const began = performance.now();
    const args = ["--import", PRINT_PEAK, OBLIGO_BIN, "traces", folder, "--properties", properties];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    assert.equal(status, 0, stderr);
    return {
      traces: Number(/[\d,]+/.exec(stdout)?.[0].replaceAll(",", "")),
      seconds: seconds(performance.now() - began),
      "peak MB": Math.round((Number(stderr) * 1024) / 1e6),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function byServer(file: string, files: number): Promise<Record<string, string | number>> {
  const server = await startServerProcess();
  try {
    const shop = await newAccount(server, { default: "allow" });
    const { upload, judge } = tracesOf(shop);
    await shop.admin.call("PUT /property-sets/{name}", { params: { name: "p" }, document: PROPERTIES });
    const text = readFileSync(file, "utf8");
    const began = performance.now();
    // The same bytes would be imported only once.
    for (let copy = 0; copy < files; copy++)
      assert.equal((await upload("c", text + " ".repeat(copy), `${copy}.json`)).status, 201);
    const importMs = performance.now() - began;
    let traces = 0;
    const judging = await whileProposing(server.url, shop, async () => {
      traces = (await judge({ kind: "collection", name: "c" }, "p")).figures?.traces ?? 0;
    });
    return {
      judged: traces,
      "import s": seconds(importMs),
      "judge s": seconds(judging.ms),
      "computing MB": Math.round(Math.max(...computingProcesses(server).map(peakOf))),
      "proposals ms": gate(judging.waits),
    };
  } finally {
    await server.stop();
  }
}

const rows = [];
for (const files of FILES) {
  const row = { files, ...byCommand(source, files) };
  const served = await byServer(source, files);
  assert.equal(served.judged, row.traces);
  rows.push({ ...row, ...served });
}
console.table(rows);
