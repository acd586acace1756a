import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";

/** The RFC 8785 form. Members that are undefined are left out. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? "null";
}

export function digestOfText(text: string): string {
  return `sha256:${bytesToHex(sha256(utf8ToBytes(text)))}`;
}

/** A short digest that stands for some text in an index, whatever its length and characters. */
export function keyOf(text: string): string {
  return digestOfText(text).slice(-32);
}

export function digestOf(value: unknown): string {
  return digestOfText(canonicalJson(value));
}
