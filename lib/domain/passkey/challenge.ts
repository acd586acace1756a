import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import * as base64url from "jose/base64url";
import { canonicalJson } from "../json/canonical-json";
import type { Instant } from "../obligation/obligation";

/** Each use of a passkey has its own label, so that what was signed for one is worth nothing for another. */
export function challengeOf(signed: { label: string; nonce: string }): string {
  return base64url.encode(sha256(utf8ToBytes(canonicalJson(signed))));
}

export function expiryOf(nonce: string): Instant {
  return Number.parseInt(nonce, 10);
}
