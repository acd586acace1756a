import type { DefinitionDocument } from "@/lib/contracts/definition";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import { ReportResult, type Recheck } from "@/lib/contracts/report-result";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { validate } from "@/lib/domain/json/validate";
import { recheckResult } from "@/lib/server/computation/recheck-result";
import { CommandFailure } from "../command-failure";
import { readJson, readText, unreadable } from "../read-input";
import { openData } from "./open-data";
import { printLines, statesOf } from "./print-result";
import type { Stated } from "./read-flags";

const LIMIT_MIB = 64;
const EXIT_MISMATCH = 1;
const EXPORT_CAVEAT =
  "Only the export's result is checked: its release and delivery are the server's to confirm.";

interface Saved {
  result: ReportResult;
  isExport: boolean;
  /** An edit to a part of the file that the result's digest does not cover. */
  edit: string | null;
}

function findEdit(file: JsonObject, result: ReportResult, isExport: boolean): string | null {
  const expected = isExport ? { ...file, result } : { ...statesOf(result), ...result };
  if (canonicalJson(file) !== canonicalJson(expected))
    return "The file has a state or a field that its result does not give.";
  const passesOn = typeof file.handoff === "string" && file.handoff.includes(result.handoff);
  return passesOn ? null : "The file's sentence to pass on is not that of its result.";
}

async function readSaved(path: string): Promise<Saved> {
  const { value: file, inexact } = readJson(path, await readText(path, LIMIT_MIB));
  const notResult = "It is not what --json printed, nor a server's JSON export of a report.";
  if (!isJsonObject(file) || inexact.length > 0) throw unreadable(path, notResult);
  const isExport = "result" in file;
  const result = validate(ReportResult, isExport ? file.result : file);
  if (!result.ok) throw unreadable(path, `${notResult} ${result.refusal.detail}`);
  return { result: result.value, isExport, edit: findEdit(file, result.value, isExport) };
}

/** The flags of the first run may be given again, but what the saved result records cannot be overridden. */
function refuseOverrides({ coverage, observed, asOf }: Stated, { tables, as_of }: ReportResult): void {
  const differs = (stated: number | null | undefined, saved: string | null): boolean =>
    typeof stated === "number" && stated !== Date.parse(saved ?? "");
  const overridden = tables.some(
    (table) =>
      canonicalJson(coverage.get(table.name) ?? table.coverage) !== canonicalJson(table.coverage) ||
      differs(observed.get(table.name), table.observed_at),
  );
  if (overridden || (as_of !== null && differs(asOf, as_of))) {
    throw new CommandFailure(
      "--verify takes coverage and times from the saved result, and the flags give others.",
    );
  }
}

function comparisonLine({ of, table, matches }: Recheck["comparisons"][number]): string {
  const subjects = {
    definition: "Definition",
    input: `Bytes of ${table ?? ""}`,
    record: "Saved result",
    result: "Fresh result",
  };
  return `${matches ? "match   " : "MISMATCH"}  ${subjects[of]}`;
}

export async function verify(
  document: DefinitionDocument,
  stated: Stated,
  path: string,
  asJson: boolean,
): Promise<void> {
  const { result, isExport, edit } = await readSaved(path);
  refuseOverrides(stated, result);
  const wasRead = (table: string): boolean =>
    result.tables.some(({ name, reading }) => name === table && reading);
  const files = await openData(Object.keys(document.tables).filter(wasRead), stated.paths);
  const found = await recheckResult(document, result, files);

  const recheck: Recheck = {
    ...found,
    ...(edit && {
      matches: false,
      summary: found.matches ? `It does not match. ${edit}` : `${found.summary} ${edit}`,
    }),
    caveat: isExport ? `${found.caveat} ${EXPORT_CAVEAT}` : found.caveat,
  };
  if (asJson) console.log(JSON.stringify(recheck));
  else printLines([...recheck.comparisons.map(comparisonLine), "", recheck.summary, recheck.caveat]);
  if (!recheck.matches) process.exitCode = EXIT_MISMATCH;
}
