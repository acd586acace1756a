import { isIP } from "node:net";

/** Tells next-auth's route who is signing in. Always overwritten, so that a caller cannot choose it. */
export const CLIENT_ADDRESS_HEADER = "x-obligo-client-address";

/**
 * Each proxy appends the address that it heard from, so only the last `proxyHops` entries of
 * X-Forwarded-For can be believed: the caller wrote any before them.
 */
export function clientAddress(socketAddress: string, forwardedFor: string, proxyHops: number): string {
  const entry = proxyHops > 0 ? forwardedFor.split(",").slice(-proxyHops)[0]?.trim() : undefined;
  // Some proxies add the port: 192.0.2.1:5000 or [2001:db8::1]:5000.
  const forwarded = entry?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  const address = forwarded && isIP(forwarded) ? forwarded : socketAddress;
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}
