import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import { counted } from "../text/phrases";

type Declared = PublishSource["coverage"];

/** Checks what is declared of a file against the rows that it has, and fills in how many were seen. */
export function declareCoverage(declared: Declared, rows: number): Result<Declared> {
  const { status, seen = rows, expected } = declared;
  if (status === "unavailable") return ok(declared);
  if (status === "complete") {
    const there = Math.min(seen, rows);
    if (expected === undefined || there >= expected) return ok({ status });
    return invalid({
      path: "coverage",
      message: `cannot be complete: ${counted(there, "row")} of ${expected} are there. Send the whole file, or declare it partial`,
    });
  }
  if (expected === undefined || seen < expected) return ok({ status, seen, expected });
  return invalid({
    path: "coverage",
    message: `cannot be partial with ${counted(seen, "row")} seen of ${expected} expected. Expect more, leave the number out, or declare it complete`,
  });
}
