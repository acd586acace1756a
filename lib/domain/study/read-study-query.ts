import type { FieldError } from "@/lib/contracts/problem";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { StudyQuery } from "@/lib/contracts/study";
import { STUDY_FIELDS } from "@/lib/contracts/study-limits";

export type TypedStudyQuery = Partial<Record<keyof StudyQuery, string>>;

/** Reads what a person typed. Only digits count: coercion alone would take "" for 0 and "0x10" for 16. */
export function readStudyQuery(typed: TypedStudyQuery): Result<StudyQuery> {
  const errors: FieldError[] = [];
  function read(path: keyof StudyQuery): number {
    const { min, max, usual } = STUDY_FIELDS[path];
    const text = typed[path] ?? String(usual);
    const value = Number(text);
    if (!/^\d+$/.test(text) || value < min || value > max) {
      errors.push({ path, message: `must be a whole number from ${min} to ${max}` });
    }
    return value;
  }
  const query = { seed: read("seed"), episodes: read("episodes") };
  const [first, ...others] = errors;
  return first ? invalid(first, ...others) : ok(query);
}
