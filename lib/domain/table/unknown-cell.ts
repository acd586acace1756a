const NO_TEXT =
  /^(?:|null|\(null\)|<null>|n\/a|#n\/a|<na>|missing|\(blank\)|\\n|#(?:ref|value|div\/0|num|null)!|#name\?)$/i;
const NO_VALUE =
  /^(?:na|n\.a\.?|n\/d|n\.d\.|k\. ?a\.|#nv|nan|nat|none|nil|unknown|undefined|not available|not applicable|tb[acd]|\p{Sc}?\s*[-–—−]+|[.?…]+)$/iu;

/** Ids, numbers and dates do, and no word for unknown does. It spares most cells the patterns. */
function endsInDigit(text: string): boolean {
  const last = text === "" ? 0 : text.charCodeAt(text.length - 1);
  return last >= 48 && last <= 57;
}

/** Fewer words than for other types: NA is Namibia, and None or Unknown may be a category. */
export function isUnknownText(text: string): boolean {
  return text.length <= 9 && !endsInDigit(text) && (NO_TEXT.test(text) || text === "NaN");
}

/** For a number, a date or a boolean. */
export function isUnknownValue(text: string): boolean {
  return !endsInDigit(text) && (NO_TEXT.test(text) || NO_VALUE.test(text));
}
