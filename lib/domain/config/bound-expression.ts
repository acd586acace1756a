import type { ASTNode } from "@marcbachmann/cel-js";

/** From the end of a receiver to its method's name, past brackets, spaces and comments. */
const UP_TO_METHOD = /(?:[\s)]|\/\/[^\n]*\n)*\.(?:\s|\/\/[^\n]*\n)*/y;

export function isNode(value: unknown): value is ASTNode {
  return typeof value === "object" && value !== null && "op" in value;
}

export function* walk(value: unknown): Generator<ASTNode> {
  if (Array.isArray(value)) {
    for (const member of value) yield* walk(member);
  } else if (isNode(value)) {
    yield value;
    yield* walk(value.args);
  }
}

function placesOfMatches(node: ASTNode, source: string): number[] {
  if (node.op !== "rcall" || node.args[0] !== "matches") return [];
  const { end } = node.args[1];
  UP_TO_METHOD.lastIndex = end;
  return [end + (UP_TO_METHOD.exec(source)?.[0].length ?? 0)];
}

/**
 * Rewrites `matches` as the linear-time `re2_matches`. The library does not let it be overridden, and its
 * serializer rounds fractions, so the source text is edited in place.
 */
export function boundExpression(source: string, ast: ASTNode): string {
  return [...walk(ast)]
    .flatMap((node) => placesOfMatches(node, source))
    .sort((a, b) => b - a)
    .reduce((text, at) => `${text.slice(0, at)}re2_${text.slice(at)}`, source);
}
