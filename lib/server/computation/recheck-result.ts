import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { Recheck, ReportResult } from "@/lib/contracts/report-result";
import { digestOf } from "@/lib/domain/json/digest";
import { compareWithReceipt } from "@/lib/domain/measure/receipt";
import type { TableFile } from "../tables/table-file";
import { hashAndRun, type FileInput } from "./run-definition";

/** Computes a saved result again, with the coverage and the times that it records, and says what matches. */
export async function recheckResult(
  document: DefinitionDocument,
  saved: ReportResult,
  files: Map<string, TableFile | null>,
): Promise<Recheck> {
  const inputs = new Map<string, FileInput>(
    saved.tables.map(({ name, coverage, observed_at }) => [
      name,
      {
        file: files.get(name) ?? null,
        coverage,
        observedAt: observed_at === null ? null : Date.parse(observed_at),
      },
    ]),
  );
  // A result records no time if its definition reads none, and then any will do.
  const asOf = saved.as_of === null ? 0 : Date.parse(saved.as_of);
  const { digests, result } = await hashAndRun(document, inputs, asOf);
  return compareWithReceipt(saved, { definition: digestOf(document), inputs: digests, result });
}
