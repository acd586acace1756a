/**
 * Characters that draw nothing, pass for a plain space, or reorder or repaint the text round them:
 * controls, format and bidirectional marks, variation selectors, fillers and unusual spaces.
 * Tabs, line breaks and the plain space are not among them.
 */
const HIDDEN = /(?![\t\n ]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\uFFFC]/gu;

export type TextPart = { hidden: false; text: string } | { hidden: true; text: string; escape: string };

function escapeOf(char: string): string {
  const hex = (char.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
}

export function hasHidden(text: string): boolean {
  return text.search(HIDDEN) !== -1;
}

/** The text in order, with each hidden character as a part of its own. */
export function splitHidden(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let from = 0;
  for (const { 0: char, index } of text.matchAll(HIDDEN)) {
    if (index > from) parts.push({ hidden: false, text: text.slice(from, index) });
    parts.push({ hidden: true, text: char, escape: escapeOf(char) });
    from = index + char.length;
  }
  if (from < text.length) parts.push({ hidden: false, text: text.slice(from) });
  return parts;
}

export function escapeHidden(text: string): string {
  return text.replace(HIDDEN, escapeOf);
}
