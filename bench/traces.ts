// Time and peak memory of `obligo traces` over more and more copies of a result file: npm run bench:traces -- FILE
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CohortResult } from "@/lib/contracts/cohort-result";
import { OBLIGO_BIN } from "@/test/server-process";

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

const folder = mkdtempSync(join(tmpdir(), "obligo-traces-"));
try {
  const properties = join(folder, "properties.yaml");
  writeFileSync(properties, PROPERTIES);
  const rows = [10, 25, 50, 100].map((files) => {
    for (let copy = 0; copy < files; copy++) copyFileSync(source, join(folder, `${copy}.json`));
    const began = performance.now();
    const args = ["--import", PRINT_PEAK, OBLIGO_BIN, "traces", folder, "--properties", properties, "--json"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      encoding: "utf8",
      maxBuffer: 2 ** 30,
    });
    const seconds = Number(((performance.now() - began) / 1000).toFixed(1));
    if (status !== 0) throw new Error(stderr);
    const { traces } = JSON.parse(stdout) as CohortResult;
    return {
      files,
      MB: Math.round((statSync(source).size * files) / 1e6),
      traces,
      seconds,
      "peak MB": Math.round(Number(stderr) / 1024),
    };
  });
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true });
}
