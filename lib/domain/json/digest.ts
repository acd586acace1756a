import { canonicalJson } from "./canonical-json";
import { sha256Hex } from "./sha256";

export function digestOfText(text: string): string {
  return `sha256:${sha256Hex(text)}`;
}

/** A short digest that stands for some text in an index, whatever its length and characters. */
export function keyOf(text: string): string {
  return digestOfText(text).slice(-32);
}

export function digestOf(value: unknown): string {
  return digestOfText(canonicalJson(value));
}
