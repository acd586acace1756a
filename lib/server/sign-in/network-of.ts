import { isIPv4, isIPv6 } from "node:net";

/** What counts as one client: an IPv4 address, or the /64 that one IPv6 subscriber can roam in. */
export function networkOf(address: string): string {
  const unmapped = address.replace(/^::ffff:/i, "");
  if (isIPv4(unmapped)) return unmapped;
  if (!isIPv6(address)) return address;

  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}
