import type { ReadingProblem } from "@/lib/contracts/table";
import { shorten } from "../text/phrases";

/** A cell, as messages name it. */
export interface Place {
  row: number;
  column: string;
  text: string;
}

type Remedy = Partial<Pick<ReadingProblem, "setting" | "choices">>;

export function quoted(text: string): string {
  return JSON.stringify(shorten(text, 60));
}

export function fileProblem(message: string, remedy?: Remedy): ReadingProblem {
  return { message, row: null, column: null, setting: null, choices: [], ...remedy };
}

export function rowProblem(row: number, predicate: string, remedy?: Remedy): ReadingProblem {
  return { ...fileProblem(`Row ${row} ${predicate}`, remedy), row };
}

export function cellProblem(
  { row, column, text }: Place,
  predicate: string,
  remedy?: Remedy,
): ReadingProblem {
  return {
    ...fileProblem(`Row ${row}, column ${column}: ${quoted(text)} ${predicate}`, remedy),
    row,
    column,
  };
}

/** Carries a problem out of a parser's callbacks. `readTable` and `previewTable` turn it back into a value. */
export class Unreadable extends Error {
  constructor(readonly problem: ReadingProblem) {
    super(problem.message);
  }
}
