import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Network = [Address, number];

/** All that IANA has given out for the public IPv6 internet. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
/** Azure serves each machine its own configuration here, though the address looks public. */
const AZURE_HOST = "168.63.129.16";

function readAddress(text: string): Address | null {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return ipaddr.IPv4.parse(text);
  // ipaddr.js would take ::1.2.3.4 for a mapped address, so it is given the form that URLs have.
  const hex = /^[\da-f:.]+$/i.test(text) ? URL.parse(`http://[${text}]`)?.hostname.slice(1, -1) : undefined;
  return hex === undefined ? null : ipaddr.process(hex);
}

/** An address alone, or with the length of its prefix. */
export function readNetwork(text: string): Network | null {
  const [, written = "", prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = readAddress(written);
  if (!address) return null;
  const allBits = address.toByteArray().length * 8;
  const bits = prefix === undefined ? allBits : Number(prefix);
  return bits <= allBits ? [address, bits] : null;
}

function isPublic(address: Address): boolean {
  if (address.range() !== "unicast") return false;
  return address instanceof ipaddr.IPv6 ? address.match(GLOBAL_IPV6) : address.toString() !== AZURE_HOST;
}

/** Why Obligo must not connect to an IP address, or null if it may. Only a listed network may go without TLS. */
export function refuseAddress(text: string, encrypted: boolean, allowed: Network[]): string | null {
  const address = readAddress(text);
  if (!address) return "The address is not one that Obligo can check.";
  if (allowed.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits)))
    return null;
  if (!isPublic(address))
    return "The address is private, local or reserved. To allow it, list its network in OBLIGO_WEBHOOK_NETWORKS.";
  return encrypted ? null : "A public address needs https.";
}

/** The IP address that a URL has in place of a name, if it has one. */
export function literalAddress({ hostname }: URL): string | null {
  if (hostname.startsWith("[")) return hostname.slice(1, -1);
  return ipaddr.IPv4.isValidFourPartDecimal(hostname) ? hostname : null;
}
