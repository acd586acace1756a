import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from "yaml";
import { LIMITS } from "@/lib/contracts/limits";
import type { FieldError } from "@/lib/contracts/problem";
import { inexactNumber } from "../json/exact-number";

type Position = Pick<FieldError, "line" | "column">;

export interface YamlText {
  value: unknown;
  errors: FieldError[];
  /** Where a path leads in the text, or else the nearest place above it that exists. */
  locate: (path: readonly PropertyKey[]) => Position;
}

const QUOTE_ALIAS = "Put a value that begins with * or & in quotes.";
const QUOTE_EXPRESSION = "If this is an expression or a summary, put the whole of it in single quotes.";

const ADVICE: Record<string, string> = {
  BAD_ALIAS: QUOTE_ALIAS,
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put a value that holds ": " in single quotes.',
  UNEXPECTED_TOKEN: QUOTE_EXPRESSION,
  TAG_RESOLVE_FAILED: "Put a value that begins with ! in single quotes.",
  TAB_AS_INDENT: "Indent with spaces.",
};

/** What a paste from a chat or a web page leaves on a line, and the parser has no words for. */
const PASTED: [RegExp, string][] = [
  [/^\s*```/, "Remove the lines of ``` around the document."],
  [/^\s*\/\//, "A comment begins with #, not //."],
  [/\u00A0/, "This line has a no-break space. Type a plain space in its place."],
];

function advise(code: string, line: string): string {
  return PASTED.find(([pattern]) => pattern.test(line))?.[1] ?? ADVICE[code] ?? "";
}

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marked = pair?.key ?? node;
    if (!isNode(marked)) break;
    offset = marked.range?.[0] ?? offset;
  }
  return offset;
}

/** What YAML can say but JSON cannot carry exactly, by its offset in the text. */
function findUnrepresentable(document: Document): { offset: number; message: string }[] {
  const found: { offset: number; message: string }[] = [];
  visit(document, {
    Node(_, node, ancestors) {
      const report = (message: string | undefined): void => {
        if (message) found.push({ offset: node.range?.[0] ?? 0, message });
      };
      if (ancestors.filter(isNode).length > LIMITS.nestingDepth) {
        report(`This is nested deeper than ${LIMITS.nestingDepth}.`);
        return visit.BREAK;
      }
      if (isMap(node) && !node.items.every(({ key }) => isScalar(key)))
        report(`A key must be text. ${QUOTE_EXPRESSION}`);
      if (isScalar(node) && typeof node.value === "number") {
        report(Number.isFinite(node.value) ? inexactNumber(node.source ?? "") : "A number must be finite.");
      }
      if (isScalar(node) && typeof node.value === "string" && !node.value.isWellFormed()) {
        report("This text holds half of a character (a lone surrogate).");
      }
      return undefined;
    },
  });
  return found;
}

/** Reads one YAML 1.2 document as plain JSON data, and remembers where everything was written. */
export function readYaml(written: string): YamlText {
  const text = written.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, merge: true, schema: "core", resolveKnownTags: false };
  const document = parseDocument(text, options);
  const position = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const locate: YamlText["locate"] = (path) => position(offsetOf(document, path));

  const lines = text.split("\n");
  const lineAt = (offset: number): string => lines[lineCounter.linePos(offset).line - 1] ?? "";

  // A warning is an error here: `when: !payload.paid` would otherwise be read as a tag on nothing.
  const syntax = [...document.errors, ...document.warnings].map(({ code, message, pos }) => ({
    offset: pos[0],
    message:
      code === "MULTIPLE_DOCS"
        ? "This must be one document."
        : `${message}. ${advise(code, lineAt(pos[0]))}`.trim(),
  }));
  const problems = syntax.length > 0 ? syntax : findUnrepresentable(document);
  const errors = problems.map(({ offset, message }) => ({ path: "", message, ...position(offset) }));
  if (errors.length > 0) return { value: undefined, errors, locate };

  try {
    // Through JSON, so that an alias of its own parent is refused here and shared parts are copied.
    return { value: JSON.parse(JSON.stringify(document.toJS())), errors, locate };
  } catch (error) {
    const [cause = ""] = error instanceof Error ? error.message.split("\n") : [];
    const message = `${cause}. ${QUOTE_ALIAS}`;
    return {
      value: undefined,
      errors: [{ path: "", message, ...position(Math.max(0, text.search(/[\s[,]\*/) + 1)) }],
      locate,
    };
  }
}
