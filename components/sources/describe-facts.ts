import type { SourceLine } from "@/lib/contracts/source-list";

/** Only a complete read can show that a source is empty. Null when there are facts, and nothing to add. */
export function describeFacts({
  coverage,
  facts,
  version,
}: Pick<SourceLine, "coverage" | "facts" | "version">): string | null {
  if (coverage.status === "unavailable") return version === null ? "Never read" : "Contents unknown now";
  if (facts === "not-given") return "No facts given";
  if (facts === "given") return null;
  return coverage.status === "complete" ? "Empty" : "Nothing in the part read";
}
