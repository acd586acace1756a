import type { FieldError } from "@/lib/contracts/problem";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { StudyQuery } from "@/lib/contracts/study";

export type TypedStudyQuery = Partial<Record<keyof StudyQuery, string>>;

/** Reads what a person typed. Only digits count: coercion alone would take "" for 0 and "0x10" for 16. */
export function readStudyQuery({ seed, episodes }: TypedStudyQuery): Result<StudyQuery> {
  const typed = { seed, episodes };
  const [first, ...others] = StudyQuery.keyof().options.flatMap((path): FieldError[] => {
    const text = typed[path];
    const field = StudyQuery.shape[path].unwrap();
    if (text === undefined || (/^\d+$/.test(text) && field.safeParse(text).success)) return [];
    const range = [field.minValue, field.maxValue].join(" to ");
    return [{ path, message: `must be a whole number from ${range}` }];
  });
  return first ? invalid(first, ...others) : ok(StudyQuery.parse(typed));
}
