import {
  Composer,
  CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
} from "yaml";
import { LIMITS } from "@/lib/contracts/limits";
import type { FieldError } from "@/lib/contracts/problem";
import { QUOTE_ALIAS, QUOTE_EXPRESSION, TOO_DEEP, type YamlFault, YamlValue } from "./yaml-value";

type Position = Pick<FieldError, "line" | "column">;

export interface YamlText {
  value: unknown;
  errors: FieldError[];
  /** Where a path leads in the text, or else the nearest place above it that exists. */
  locate: (path: readonly PropertyKey[]) => Position;
}

const OPTIONS = { merge: true, schema: "core", resolveKnownTags: false, uniqueKeys: false };
const TOO_LONG = `This has more than ${LIMITS.yamlTokens.toLocaleString("en")} values, marks and lines. Send it as JSON.`;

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

/** The library's own steps, taken one word at a time, so that too much is refused before it is built. */
function parseBounded(text: string, lineCounter: LineCounter): Document.Parsed[] | YamlFault {
  const parser = new Parser(lineCounter.addNewLine);
  const tokens: CST.Token[] = [];
  let words = 0;
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    if (lexeme !== CST.SCALAR && !lexeme.startsWith(" ") && ++words > LIMITS.yamlTokens)
      return { offset, message: TOO_LONG };
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and a value.
    if (parser.stack.length > LIMITS.nestingDepth + 2) return { offset, message: TOO_DEEP };
    if (tokens.length > LIMITS.listedErrors && tokens.at(-1)?.type === "error") break;
  }
  const [first, second] = new Composer(OPTIONS).compose([...tokens, ...parser.end()], true, text.length);
  return [first, second].filter((document) => document !== undefined);
}

/** Reads one YAML 1.2 document as plain JSON data, and remembers where everything was written. */
export function readYaml(written: string): YamlText {
  const text = written.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const position = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const parsed = parseBounded(text, lineCounter);
  const [document, second] = Array.isArray(parsed) ? parsed : [];
  const locate: YamlText["locate"] = (path) => (document ? position(offsetOf(document, path)) : {});
  const refused = (faults: YamlFault[]): YamlText => ({
    value: undefined,
    errors: faults
      .slice(0, LIMITS.listedErrors)
      .map(({ offset, message }) => ({ path: "", message, ...position(offset) })),
    locate,
  });
  if (!Array.isArray(parsed)) return refused([parsed]);

  const lineAt = (offset: number): string => text.split("\n", lineCounter.linePos(offset).line).at(-1) ?? "";
  // A warning is an error here: `when: !payload.paid` would otherwise be read as a tag on nothing.
  const syntax = [...(document?.errors ?? []), ...(document?.warnings ?? [])]
    .slice(0, LIMITS.listedErrors)
    .map(({ code, message, pos: [offset] }) => ({
      offset,
      message: `${message}. ${advise(code, lineAt(offset))}`.trim(),
    }));
  if (second) syntax.push({ offset: second.range[0], message: "This must be one document." });
  if (syntax.length > 0) return refused(syntax);

  const reader = new YamlValue();
  const value = reader.read(document?.contents ?? null);
  return reader.faults.length > 0 ? refused(reader.faults) : { value, errors: [], locate };
}
