import type { Json } from "@/lib/contracts/json";
import { splitHidden } from "@/lib/domain/text/hidden-characters";

function escapeUnits(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Indented JSON in which every hidden character is an escape. It parses back to the same value. */
export function exactJson(value: Json): string {
  return splitHidden(JSON.stringify(value, null, 2))
    .map(({ hidden, text }) => (hidden ? escapeUnits(text) : text))
    .join("");
}
