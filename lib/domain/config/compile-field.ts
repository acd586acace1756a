import type { Kinds } from "./cel-values";
import { compileExpression, type Expression } from "./expression";

export type Report = (path: PropertyKey[], message: string) => void;

/** The expression in a field of a config, if there is one and it compiles; otherwise its fault is reported. */
export function compileField<Kind extends keyof Kinds>(
  source: string | undefined,
  kind: Kind,
  report: (message: string) => void,
  facts?: readonly string[] | "any",
): Expression<Kinds[Kind]> | undefined {
  if (source === undefined) return undefined;
  const compiled = compileExpression(source, kind, facts);
  if (compiled.error === undefined) return compiled.value;
  report(compiled.error);
  return undefined;
}
