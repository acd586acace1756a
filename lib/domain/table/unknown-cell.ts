const NO_TEXT =
  /^(?:|null|\(null\)|<null>|n\/a|#n\/a|<na>|missing|\(blank\)|\\n|#(?:ref|value|div\/0|num|null)!|#name\?)$/i;
const NO_VALUE =
  /^(?:na|n\.a\.?|n\/d|n\.d\.|k\. ?a\.|#nv|nan|nat|none|nil|unknown|undefined|not available|not applicable|tb[acd]|\p{Sc}?\s*[-–—−]+|[.?…]+)$/iu;

/** Fewer words than for other types: NA is Namibia, and None or Unknown may be a category. */
export function isUnknownText(text: string): boolean {
  return text.length <= 9 && (NO_TEXT.test(text) || text === "NaN");
}

/** For a number, a date or a boolean. */
export function isUnknownValue(text: string): boolean {
  return NO_TEXT.test(text) || NO_VALUE.test(text);
}
