import { ok, refuse, type Result } from "@/lib/contracts/result";

export interface RelyingParty {
  /** The host name to which passkeys are tied. */
  id: string;
  /** The only origin at which they work. */
  origin: string;
}

const LOOPBACK_ADDRESSES = ["127.0.0.1", "[::1]"];
const IP_ADDRESS = /^(\[.*\]|[\d.]+)$/;

/** WebAuthn needs a host name and a secure context. Of loopback's names, only localhost is both. */
export function relyingPartyOf(publicUrl: string): Result<RelyingParty> {
  const url = new URL(publicUrl);
  if (LOOPBACK_ADDRESSES.includes(url.hostname)) url.hostname = "localhost";
  const secure = url.protocol === "https:" || /(^|\.)localhost$/.test(url.hostname);
  if (secure && !IP_ADDRESS.test(url.hostname)) return ok({ id: url.hostname, origin: url.origin });
  return refuse(
    "conflict",
    `Browsers allow no passkeys at ${publicUrl}. Whoever runs Obligo must set OBLIGO_URL to an https address with a host name.`,
  );
}
