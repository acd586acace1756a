import { isUnknownText } from "./unknown-cell";
import { detached, textOf, type Written } from "./written";

/** No-break spaces, accents typed apart from their letters, padding NULs, and the ="007" that guards zeros. */
const UNTIDY = /[\u0300-\u036F\0\u00A0\u202F\u200B]|^="/;

export function tidy(text: string): string {
  return text
    .replace(/^="(.*)"$/s, "$1")
    .replace(/[\0\u200B]/g, "")
    .replace(/[\u00A0\u202F]/g, " ")
    .normalize()
    .trim();
}

/** Texts that look the same are read as the same, so that they join and group together. */
export function readText(cell: Written): string | null {
  const written = textOf(cell);
  const text = UNTIDY.test(written) ? tidy(written) : written;
  return isUnknownText(text) ? null : detached(text);
}
