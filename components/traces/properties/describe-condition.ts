import { type ASTNode, Environment } from "@marcbachmann/cel-js";
import type { TraceEvent } from "@/lib/contracts/trace";
import { listed } from "@/lib/domain/text/phrases";

const PARSER = new Environment({ enableOptionalTypes: true });

/** Each type's noun, and the word that leads from it to an operation. */
const NOUNS: Record<TraceEvent["type"], [noun: string, link: string]> = {
  message: ["message", "about"],
  submitted: ["call", "to"],
  authorized: ["authorization", "of"],
  revoked: ["revocation", "of"],
  committed: ["committed effect", "of"],
  acknowledged: ["reply", "from"],
  cancelled: ["cancellation", "of"],
  completed: ["ending", "of"],
};

const isType = (value: unknown): value is TraceEvent["type"] =>
  typeof value === "string" && Object.hasOwn(NOUNS, value);

const VERBS = new Map([
  ["==", "is"],
  ["!=", "is not"],
  ["<", "is less than"],
  ["<=", "is at most"],
  [">", "is more than"],
  [">=", "is at least"],
  ["in", "is"],
  ["startsWith", "begins with"],
  ["endsWith", "ends with"],
  ["contains", "contains"],
  ["matches", "matches"],
]);

/** `args.id` for `event.args.id`. */
function fieldOf(node: ASTNode | undefined): string | undefined {
  if (node?.op !== ".") return undefined;
  const [owner, name] = node.args;
  if (owner.op === "id") return owner.args === "event" ? name : undefined;
  const path = fieldOf(owner);
  return path && `${path}.${name}`;
}

function whole(parts: (string | undefined)[]): string[] | undefined {
  return parts.length > 0 && parts.every((part) => part !== undefined) ? parts : undefined;
}

function literalOf(node: ASTNode | undefined): string | undefined {
  if (node?.op !== "value") return undefined;
  const value = node.args;
  if (typeof value === "string") return value === "" ? "empty" : `“${value}”`;
  return typeof value === "object" ? undefined : String(value);
}

function comparisonOf(node: ASTNode): { field: string; verb: string; value: string } | undefined {
  const [operator, left, right] = operandsOf(node) ?? [];
  const choices = right?.op === "list" ? whole(right.args.map(literalOf)) : undefined;
  const value = operator === "in" ? choices && listed(choices, "or") : literalOf(right);
  const [field, verb] = [fieldOf(left), VERBS.get(operator ?? "")];
  return field && verb && value ? { field, verb, value } : undefined;
}

function operandsOf(node: ASTNode): [string, ASTNode, ASTNode | undefined] | undefined {
  if (node.op === "rcall") return [node.args[0], node.args[1], node.args[2][0]];
  if (node.op === "==" || node.op === "!=" || node.op === "in") return [node.op, ...node.args];
  if (node.op === "<" || node.op === "<=" || node.op === ">" || node.op === ">=")
    return [node.op, ...node.args];
  return undefined;
}

function joinedBy(op: "&&" | "||", node: ASTNode): ASTNode[] {
  return node.op === op ? node.args.flatMap((side) => joinedBy(op, side)) : [node];
}

function clausesOf(nodes: ASTNode[], conjunction: "and" | "or"): string | undefined {
  const clauses = nodes.map((node) => {
    const clause = clauseOf(node);
    return clause && nodes.length > 1 && (node.op === "&&" || node.op === "||") ? `(${clause})` : clause;
  });
  return whole(clauses)?.join(` ${conjunction} `);
}

function clauseOf(node: ASTNode): string | undefined {
  if (node.op === "&&") return clausesOf(joinedBy("&&", node), "and");
  if (node.op === "||") return clausesOf(joinedBy("||", node), "or");
  const compared = comparisonOf(node);
  if (compared) return `${compared.field} ${compared.verb} ${compared.value}`;
  const negated = node.op === "!_";
  const test = negated ? node.args : node;
  const present = test.op === "call" && test.args[0] === "has" ? fieldOf(test.args[1][0]) : undefined;
  if (present) return `${present} is ${negated ? "missing" : "present"}`;
  const flag = fieldOf(test);
  return flag && `${flag} is ${String(!negated)}`;
}

function describeTerms(terms: ASTNode[]): string | undefined {
  const equating = (field: string): ASTNode | undefined =>
    terms.find((term) => comparisonOf(term)?.field === field && comparisonOf(term)?.verb === "is");
  const typeTerm = equating("type");
  const named = typeTerm?.op === "==" && typeTerm.args[1].args;
  const type = isType(named) ? named : undefined;
  const operationTerm = equating("operation");
  const operation = operationTerm && comparisonOf(operationTerm)?.value;

  const [noun, link] = type ? NOUNS[type] : ["event", "of"];
  const subject = operation ? `${noun} ${link} ${operation}` : noun;
  const rest = terms.filter((term) => term !== operationTerm && !(type && term === typeTerm));
  if (rest.length === 0) return subject;
  const clauses = clausesOf(rest, "and");
  return clauses && `${subject} where ${clauses}`;
}

/**
 * The events that a valid condition picks, without an article: "call to “refund” where args.amount is more than 100".
 * If any part of it has no words, all of it is quoted, since half a translation could say something else.
 */
export function describeCondition(source: string): string {
  return describeTerms(joinedBy("&&", PARSER.parse(source).ast)) ?? `event that meets ${source.trim()}`;
}
