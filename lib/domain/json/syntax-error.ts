/** A quote; or all that leads up to a place where a value is due and none begins. */
const QUOTE_OR_GAP = /"|(?:^|[:,]|\[(?![ \t\r\n]*\]))[ \t\r\n]*(?![ \t\r\n"{[]|-?\d|true|false|null)/g;

/** Just past its closing quote, or the end of the text. A pattern would run out of stack on millions of escapes. */
export function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}

/** The offsets at which something else stands in place of a value, such as NaN, a comment or a bracket. */
export function* findNonValues(text: string): Generator<number, void> {
  const pattern = new RegExp(QUOTE_OR_GAP);
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    if (found[0] === '"') pattern.lastIndex = endOfString(text, found.index);
    else {
      yield pattern.lastIndex;
      if (found[0] === "") pattern.lastIndex++;
    }
  }
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** Why JSON.parse threw, with the line and column. */
export function describeSyntaxError(text: string, error: unknown): string {
  if (text.trim() === "") return "it is empty";
  const message = error instanceof Error ? error.message.toWellFormed() : "it cannot be parsed";

  // This is the one kind of error for which V8 gives no position.
  const [offset] = message.startsWith("Unexpected token") ? findNonValues(text) : [];
  if (offset !== undefined) {
    const [found = ""] = text.slice(offset, offset + 20).split(/[\r\n]/);
    return `Expected a value ${placeOf(text, offset)}, and found ${JSON.stringify(found)}`;
  }
  return message.replace(
    /(?: in JSON)? at position (\d+).*$/,
    (_, position: string) => ` ${placeOf(text, Number(position))}`,
  );
}
