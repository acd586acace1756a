import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import type { TablePreview } from "@/lib/contracts/table";
import { counted } from "../text/phrases";

type Declared = PublishSource["coverage"];

/** A ragged row or a choice of sheets leaves the count to the definition's settings. A doubtful cell does not. */
function certainRows({ reading, problems }: TablePreview): number | undefined {
  const ofCells = problems.every(({ setting }) => setting === "decimal" || setting === "date_order");
  return ofCells ? reading.rows : undefined;
}

/** Checks what is declared of a file against the rows that it has, and fills in how many were seen. */
export function declareCoverage(declared: Declared, preview: TablePreview): Result<Declared> {
  const rows = certainRows(preview);
  const { status, seen = rows, expected } = declared;
  if (status === "unavailable") return ok(declared);
  if (status === "complete") {
    if (rows === undefined || expected === undefined || rows >= expected) return ok({ status });
    return invalid({
      path: "coverage",
      message: `cannot be complete: ${counted(rows, "row")} of ${expected} are there. Send the whole file, or declare it partial`,
    });
  }
  if (seen === undefined || expected === undefined || seen < expected) return ok({ status, seen, expected });
  return invalid({
    path: "coverage",
    message: `cannot be partial with ${counted(seen, "row")} seen of ${expected} expected. Expect more, leave the number out, or declare it complete`,
  });
}
