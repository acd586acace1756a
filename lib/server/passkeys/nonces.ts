import { createHmac, hkdfSync, timingSafeEqual } from "node:crypto";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { refuse, type Refused } from "@/lib/contracts/result";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { expiryOf } from "@/lib/domain/passkey/challenge";
import type { Runtime } from "../runtime/runtime";
import { randomHex } from "../store/ids";

const TAG_CHARS = 32;

/** A nonce carries its own proof of issue, so any process can check it and nothing is stored. */
function tagOf({ secret }: Runtime, body: string, purpose: object): string {
  const key = Buffer.from(hkdfSync("sha256", secret, "", "obligo passkey nonce 1", 32));
  return createHmac("sha256", key)
    .update(canonicalJson([body, purpose]))
    .digest("hex")
    .slice(0, TAG_CHARS);
}

export function issueNonce(runtime: Runtime, purpose: object, now: number): string {
  const body = `${now + PASSKEY_LIMITS.challengeMs}.${randomHex(16)}`;
  return body + tagOf(runtime, body, purpose);
}

export function unlessIssued(
  runtime: Runtime,
  nonce: string,
  purpose: object,
  now: number,
): Refused | undefined {
  const body = nonce.slice(0, -TAG_CHARS);
  const [given, issued] = [Buffer.from(nonce), Buffer.from(body + tagOf(runtime, body, purpose))];
  if (given.length !== issued.length || !timingSafeEqual(given, issued))
    return refuse("passkey-required", "That challenge is not for this, or is out of date. Try again.");
  return now <= expiryOf(nonce) ? undefined : refuse("passkey-required", "That took too long. Try again.");
}
