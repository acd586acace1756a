import { DefinitionFault } from "./definition-fault";

export type Token = { at: number; text: string } & (
  | { kind: "number" | "symbol" | "end" }
  | { kind: "text"; value: string }
  | { kind: "name"; table: string | null; column: string }
);

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
const NUMBER = /^(\d+(\.\d+)?|\.\d+)/;
const SYMBOL = /^(&&|\|\||[=!<>]=|[-+*/!<>()])/;
const QUOTED = /^("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')/s;

const ADVICE: [RegExp, string][] = [
  [/^=/, "Compare with =="],
  [/^&/, "Write && for and"],
  [/^\|/, "Write || for or"],
  [/^["']/, "The quote is never closed"],
  [/^[“”‘’]/, "Use straight quotes"],
  [/^%/, "Write a percentage as a fraction, such as 0.1"],
  [/^,/, "Write numbers with a decimal point and no separators"],
];

function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(.)/gs, (_, char: string) => {
    if ("\\\"'".includes(char)) return char;
    throw new DefinitionFault(`has \\${char} in quotes. Write a backslash as \\\\`);
  });
}

function readName(rest: string, at: number, tables: readonly string[]): Token | null {
  // A table's name may hold hyphens and dots, so the known ones are tried first.
  const qualifiers = [...tables.toSorted((a, b) => b.length - a.length), NAME.exec(rest)?.[0] ?? ""];
  for (const table of qualifiers) {
    if (table === "" || !rest.startsWith(`${table}.`)) continue;
    const [column] = NAME.exec(rest.slice(table.length + 1)) ?? [];
    if (column) return { kind: "name", at, text: `${table}.${column}`, table, column };
  }
  const [column] = NAME.exec(rest) ?? [];
  return column ? { kind: "name", at, text: column, table: null, column } : null;
}

function readToken(rest: string, at: number, tables: readonly string[]): Token {
  const name = readName(rest, at, tables);
  if (name) return name;
  const [number] = NUMBER.exec(rest) ?? [];
  if (number) return { kind: "number", at, text: number };
  const [symbol] = SYMBOL.exec(rest) ?? [];
  if (symbol) return { kind: "symbol", at, text: symbol };
  const [quoted] = QUOTED.exec(rest) ?? [];
  if (quoted) return { kind: "text", at, text: quoted, value: unquote(quoted) };

  const [char = ""] = rest;
  const advice = ADVICE.find(([pattern]) => pattern.test(rest))?.[1];
  throw new DefinitionFault(`cannot have ${char} at character ${at + 1}${advice ? `. ${advice}` : ""}`);
}

/** The tokens of an expression that may name columns of `tables`. */
export function tokenize(text: string, tables: readonly string[]): Token[] {
  const tokens: Token[] = [];
  for (let rest = text.trimStart(); rest !== "";) {
    const token = readToken(rest, text.length - rest.length, tables);
    tokens.push(token);
    rest = rest.slice(token.text.length).trimStart();
  }
  return tokens;
}
