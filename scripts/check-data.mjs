// Runs Obligo on public data that is kept beside the project: node scripts/check-data.mjs [FOLDER]
//
//   tau-bench/gpt-4o-airline.json   historical_trajectories of sierra-research/tau-bench, at 59a200c
//   tau2-bench/gpt-4.1-airline.json  20 airline runs of sierra-research/tau2-bench, at 59d0fb9
//   jcs-rfc8785/{input,output}      testdata of cyberphone/json-canonicalization, at 19d51d7
//   merkle-rfc6962/{inclusion,consistency}  testdata of transparency-dev/merkle, at 417fb0c
//   csv-spectrum/{csvs,json}        maxogden/csv-spectrum
//   admission/cases.json            v1/fact-admission of Tinor-Tech/invalid-state-admissions-benchmark, at 2833bef
//   prov-json/prov-json.schema.json the W3C's schema, from trungdong/prov at 5880068
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./run.mjs";
import { build } from "./steps.mjs";

const DATA = resolve(process.argv[2] ?? join(ROOT, "../shared/data"));
if (!existsSync(DATA)) {
  console.error(`There is no ${DATA}. Name a folder with the data that scripts/check-data.mjs lists.`);
  process.exit(2);
}

await build();
const { canonicalJson } = await importSource("lib/domain/json/canonical-json.ts");
const { digestOf } = await importSource("lib/domain/json/digest.ts");
const { parseJson } = await importSource("lib/domain/json/parse-json.ts");
const { readTable } = await importSource("lib/server/tables/read-table.ts");
const { newAccount } = await importSource("test/account.ts");
const { keyEnv, runObligo } = await importSource("test/run-program.ts");
const { startServerProcess } = await importSource("test/server-process.ts");
const { checkCohorts } = await import("./check-cohorts.mjs");
const { checkMerkle } = await import("./check-merkle.mjs");
const { checkAdmissionCases } = await import("./admission/check-cases.mjs");
const { checkProvenance } = await import("./admission/check-provenance.mjs");

function checkCanonicalForms(folder) {
  const names = readdirSync(join(folder, "input"));
  assert.equal(names.length, 6);
  for (const name of names) {
    const [input, output] = ["input", "output"].map((side) => readFileSync(join(folder, side, name), "utf8"));
    const parsed = parseJson(input);
    assert.ok(parsed.ok, `${name}: ${parsed.refusal?.detail}`);
    assert.equal(canonicalJson(parsed.value), output, name);
    assert.equal(digestOf(parsed.value), `sha256:${createHash("sha256").update(output).digest("hex")}`, name);
  }
  console.log(`RFC 8785: all ${names.length} vectors hold.`);
}

async function checkCsvSpectrum(folder) {
  const names = readdirSync(join(folder, "csvs"));
  assert.equal(names.length, 11);
  for (const name of names) {
    const expected = JSON.parse(readFileSync(join(folder, "json", name.replace(/csv$/, "json")), "utf8"));
    const headers = Object.keys(expected[0]);
    const path = join(folder, "csvs", name);
    const rows = [];
    const read = await readTable(
      { bytes: statSync(path).size, open: () => createReadStream(path) },
      { columns: Object.fromEntries(headers.map((header) => [header, "text"])) },
      // An unknown cell here is an empty string there.
      ({ cells }) => rows.push(Object.fromEntries(headers.map((header, at) => [header, cells[at] ?? ""]))),
    );
    assert.ok(read.ok, `${name}: ${read.refusal?.detail}`);
    assert.deepEqual(rows, expected, name);
  }
  console.log(`csv-spectrum: all ${names.length} files read as their JSON says.`);
}

/** Counted from the API's own list, so as not to take the command's word for it. */
async function countStatuses({ admin }) {
  const counts = {};
  let cursor;
  do {
    const page = await admin.call("GET /actions", { query: { limit: 200, cursor } });
    for (const { status } of page.items) counts[status] = (counts[status] ?? 0) + 1;
    cursor = page.next_cursor;
  } while (cursor);
  return counts;
}

async function checkReplay(server, file) {
  const account = await newAccount(server);
  const obligo = async (key, ...args) => {
    const { code, stdout, stderr } = await runObligo(args, { env: keyEnv(server, key) });
    assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
    return stdout;
  };
  await obligo(await account.key("rules", "config"), "apply", join(ROOT, "examples/airline/obligo.yaml"));

  const expected = { authorized: 920, denied: 6, "needs-review": 238 };
  for (const expectedNew of [1164, 0]) {
    const { calls, added, by_status } = JSON.parse(await obligo(account.agent, "replay", "--json", file));
    console.log(`tau-bench: ${calls} calls, ${added} new: ${JSON.stringify(by_status)}`);
    assert.deepEqual({ calls, added, by_status }, { calls: 1164, added: expectedNew, by_status: expected });
    assert.deepEqual(await countStatuses(account), expected);
  }
}

checkCanonicalForms(join(DATA, "jcs-rfc8785"));
checkMerkle(join(DATA, "merkle-rfc6962"));
await checkCsvSpectrum(join(DATA, "csv-spectrum"));
const server = await startServerProcess();
try {
  const admitted = await checkAdmissionCases(server, join(DATA, "admission/cases.json"));
  await checkProvenance(admitted, join(DATA, "prov-json/prov-json.schema.json"));
  await checkCohorts(server, DATA);
  await checkReplay(server, join(DATA, "tau-bench/gpt-4o-airline.json"));
} finally {
  await server.stop();
}
