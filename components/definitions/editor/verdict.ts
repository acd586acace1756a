import { fieldError } from "@/components/api/api-error";
import type { DefinitionDocument, Trial } from "@/lib/contracts/definition";
import { formatPath } from "@/lib/contracts/json";
import type { FieldError } from "@/lib/contracts/problem";
import type { Refusal, Result } from "@/lib/contracts/result";

/** A definition as it stands in the editor. */
export interface Written {
  /** As JSON from the form, or as YAML. */
  text: string;
  /** What the form's fields hold. */
  fields: DefinitionDocument & { name: string };
}

/** What the server last said, whether to a trial or to a save that it refused. */
export interface Verdict extends Written {
  trial: Trial | null;
  refusal: Refusal | null;
  errors: FieldError[];
}

export function toVerdict(about: Written, said: Result<Trial>): Verdict {
  if (said.ok) return { ...about, trial: said.value, refusal: null, errors: said.value.errors };
  const all = said.refusal.errors ?? [];
  const errors = all.filter(({ path }, index) => path === "" || path !== all[index - 1]?.path);
  return { ...about, trial: null, refusal: said.refusal, errors };
}

function valueAt(value: unknown, [step, ...rest]: (string | number)[]): string | undefined {
  if (step === undefined) return JSON.stringify(value);
  return value instanceof Object ? valueAt(Reflect.get(value, step), rest) : undefined;
}

/** What was said of one field, for as long as that field has not been changed. */
export function errorAt(
  verdict: Verdict | null,
  now: Written,
  path: (string | number)[],
): string | undefined {
  const error = fieldError(verdict, formatPath(path));
  return error !== undefined && valueAt(verdict?.fields, path) === valueAt(now.fields, path)
    ? error
    : undefined;
}
