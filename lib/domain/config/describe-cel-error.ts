import { isNearMiss } from "../text/near-miss";
import { shorten } from "../text/phrases";

function suggestVariable(unknown: string): string {
  const variables = ["actor", "operation", "target", "payload", "facts"];
  return variables.find((name) => isNearMiss(name, unknown)) ?? `payload.${unknown}`;
}

export function describeCelError(error: unknown): string {
  if (!(error instanceof Error)) return "it could not be evaluated";
  const summary = "summary" in error && typeof error.summary === "string" ? error.summary : error.message;
  const plain = summary
    .replace(
      /^Expression of type '(.*)' cannot be range of a comprehension.*/,
      "expected a list or a map, not $1",
    )
    .replace(
      /^Unknown variable: (\w+)$/,
      (said, name: string) => `${said}. Did you mean ${suggestVariable(name)}?`,
    )
    .replace("Unexpected token: EOF", "Unexpected end: the expression is unfinished")
    .replace("Unexpected character: \u00A0", "This has a no-break space. Type a plain space in its place")
    .replace("re2_matches", "matches")
    .replace(/dyn<(\w+)>/g, "$1")
    .replace(/^no such overload: (.*)/, "the types do not go together: $1");
  return shorten(plain, 300).toWellFormed();
}
