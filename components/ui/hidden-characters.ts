/**
 * Characters that draw nothing, pass for a space or reorder their neighbours: controls, format characters,
 * lone surrogates, private use, all spaces but U+0020, default ignorables and the blank Braille cell.
 * Tabs and line ends are left alone, as is the one selector that gives a pictograph its colour.
 */
const HIDDEN =
  /(?![ \t\n]|\r\n|(?<=\p{Extended_Pictographic})\uFE0F)[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\uFFFC]/u;
const HIDDEN_RUNS = new RegExp(`((?:${HIDDEN.source}){1,1000})`, "gu");

export function hasHidden(text: string): boolean {
  return HIDDEN.test(text);
}

function escapeRun(run: string): string {
  return Array.from(run, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
  }).join("");
}

/** The text in pieces, with each run of hidden characters written as escapes. */
export function splitHidden(text: string): { text: string; escaped: boolean }[] {
  return text
    .split(HIDDEN_RUNS)
    .map((piece, index) =>
      index % 2 === 0 ? { text: piece, escaped: false } : { text: escapeRun(piece), escaped: true },
    )
    .filter((piece) => piece.text !== "");
}

/** For places that take only a string, such as an option or a label. */
export function escapeHidden(text: string): string {
  return text.replace(HIDDEN_RUNS, escapeRun);
}

/** For JSON text, where the escapes must parse back to the same characters. */
export function escapeHiddenInJson(json: string): string {
  return json.replace(HIDDEN_RUNS, (run) =>
    run.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}
