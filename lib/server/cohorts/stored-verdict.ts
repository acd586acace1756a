import type { CohortMember } from "@/lib/contracts/cohort";
import type { ObligationStatus } from "@/lib/contracts/obligation";
import type { Property } from "@/lib/contracts/trace";
import type { Judgement } from "@/lib/domain/trace/judgement";

export interface VerdictRow {
  number: number;
  body: string;
}

export const letterOf = (status: ObligationStatus): string => status.charAt(0);

/** What lists filter by: a letter for each property. */
export const statusesOf = ({ objections }: Judgement): string =>
  objections.map((objection) => letterOf(objection?.status ?? "pass")).join("");

export const readJudgement = ({ body }: VerdictRow): Judgement => JSON.parse(body) as Judgement;

export function showMember(row: VerdictRow, properties: readonly Property[]): CohortMember {
  const { name, outcome, task, objections } = readJudgement(row);
  return {
    number: row.number,
    name,
    outcome,
    task,
    objections: properties.flatMap(({ id }, index) => {
      const objection = objections[index];
      return objection ? { property: id, ...objection } : [];
    }),
  };
}
