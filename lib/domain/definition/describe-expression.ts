import { parseExpression, type ColumnName, type Operator, type Syntax } from "./parse-expression";

const OPERATORS: Record<Operator, string> = {
  "||": "or",
  "&&": "and",
  "==": "is",
  "!=": "is not",
  "<": "is less than",
  "<=": "is at most",
  ">": "is more than",
  ">=": "is at least",
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
};

const DATE_OPERATORS: Partial<Record<Operator, string>> = {
  "<": "is before",
  "<=": "is no later than",
  ">": "is after",
  ">=": "is no earlier than",
};

export const AS_OF_WORDS = "the report's time";

/** What the words need to know of a measure's tables. */
export interface Vocabulary {
  tables: string[];
  isDate(name: ColumnName): boolean;
}

function nameOf({ table, column }: ColumnName): string {
  return table === null ? column : `${table}.${column}`;
}

function isDate(syntax: Syntax, vocabulary: Vocabulary): boolean {
  if (syntax.kind === "brackets") return isDate(syntax.operand, vocabulary);
  // A date and a number give a date, but two dates give days.
  if (syntax.kind === "binary") return isDate(syntax.left, vocabulary) !== isDate(syntax.right, vocabulary);
  return syntax.kind === "as_of" || (syntax.kind === "column" && vocabulary.isDate(syntax));
}

function describeBinary(syntax: Extract<Syntax, { kind: "binary" }>, vocabulary: Vocabulary): string {
  const { operator, left, right } = syntax;
  const side = (each: Syntax): string => {
    const words = describe(each, vocabulary);
    // A reader cannot be expected to know that "and" binds tighter than "or".
    return operator === "||" && each.kind === "binary" && each.operator === "&&" ? `(${words})` : words;
  };
  const [leftIsDate, rightIsDate] = [isDate(left, vocabulary), isDate(right, vocabulary)];
  const word = (leftIsDate || rightIsDate ? DATE_OPERATORS[operator] : null) ?? OPERATORS[operator];
  const moves = leftIsDate && right.kind !== "text" && !rightIsDate && (operator === "+" || operator === "-");
  return `${side(left)} ${word} ${side(right)}${moves ? " days" : ""}`;
}

function describe(syntax: Syntax, vocabulary: Vocabulary): string {
  switch (syntax.kind) {
    case "number":
    case "boolean":
      return String(syntax.value);
    case "text":
      return `“${syntax.value}”`;
    case "as_of":
      return AS_OF_WORDS;
    case "column":
      return nameOf(syntax);
    case "missing":
      return `${nameOf(syntax)} is missing`;
    case "brackets":
      return `(${describe(syntax.operand, vocabulary)})`;
    case "negate":
      return `−${describe(syntax.operand, vocabulary)}`;
    case "not":
      if (syntax.operand.kind === "missing") return `${nameOf(syntax.operand)} is known`;
      return `not ${describe(syntax.operand, vocabulary)}`;
    case "binary":
      return describeBinary(syntax, vocabulary);
  }
}

/** An expression that has been checked, with its logic in words and its arithmetic in signs. */
export function describeExpression(text: string, vocabulary: Vocabulary): string {
  return describe(parseExpression(text, vocabulary.tables), vocabulary);
}
