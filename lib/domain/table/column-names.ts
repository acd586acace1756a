/** Words that an expression could not use as a column: CEL's own, and those that Obligo adds. */
const RESERVED = new Set(
  `as break const continue else false for function if import in let loop namespace null package prototype
   return true var void while bool bytes double int list map null_type string type uint google cel optional
   as_of missing`.split(/\s+/),
);

/** Leaves room, within the 64 characters of a name, for what tells it from others. */
const STEM_CHARS = 56;

/** What is left of a header without its case, spacing and punctuation. */
export function headerKey(header: string): string {
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

function stemOf(header: string, index: number): string {
  const words = header
    .normalize("NFKC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  if (!words) return `column_${index + 1}`;
  const stem = Array.from(words.join("_")).slice(0, STEM_CHARS).join("");
  if (RESERVED.has(stem)) return `${stem}_`;
  return /^\p{L}/u.test(stem) ? stem : `_${stem}`;
}

/** A distinct name for each header. Those that would share one are numbered: amount_1, amount_2. */
export function nameColumns(headers: readonly string[]): string[] {
  const stems = headers.map(stemOf);
  const uses = new Map<string, number>();
  for (const key of stems.map(headerKey)) uses.set(key, (uses.get(key) ?? 0) + 1);

  const taken = new Set(uses.keys());
  return stems.map((stem) => {
    const key = headerKey(stem);
    if (uses.get(key) === 1) return stem;
    let ordinal = 1;
    while (taken.has(`${key}${ordinal}`)) ordinal++;
    taken.add(`${key}${ordinal}`);
    return `${stem}_${ordinal}`;
  });
}
