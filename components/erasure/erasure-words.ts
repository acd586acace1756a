import { ErasableKind, type ErasureCounts, type SubjectKind } from "@/lib/contracts/erasure";
import { counted, listed } from "@/lib/domain/text/phrases";

export const SUBJECTS: Record<SubjectKind, { name: string; field: string; covers: string }> = {
  case: { name: "Case", field: "Its id", covers: "One action, report or statement." },
  target: {
    name: "Target",
    field: "The target, exactly",
    covers: "Every action, statement, observation, incident and grant on it.",
  },
  dataset: {
    name: "Dataset",
    field: "Its name",
    covers: "Every file that it has had, and the reports that read them.",
  },
  material: {
    name: "Material",
    field: "Its id",
    covers: "An email or text, and the statements that quote it.",
  },
  trace: { name: "Imported trace", field: "Its id", covers: "It stays in its cohorts, without its text." },
  run: { name: "Run", field: "Its id", covers: "Its actions, statements and answers." },
};

/** Such as "2 actions and 1 grant". */
export function describeCounts(counts: ErasureCounts): string {
  const parts = ErasableKind.options.flatMap((kind) => (counts[kind] ? counted(counts[kind], kind) : []));
  return listed(parts) || "nothing";
}
