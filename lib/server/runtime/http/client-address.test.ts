import { expect, it } from "vitest";
import { clientAddress } from "./client-address";

it.each([
  [0, "198.51.100.1", "192.0.2.9"],
  [1, "203.0.113.66, 198.51.100.1", "198.51.100.1"],
  [2, "203.0.113.66, 198.51.100.1, 192.0.2.8", "198.51.100.1"],
  [2, "198.51.100.1", "198.51.100.1"],
  [1, "198.51.100.1:5000", "198.51.100.1"],
  [1, "[2001:db8::1]:5000", "2001:db8::1"],
  [1, "2001:db8::1", "2001:db8::1"],
  [1, "unknown", "192.0.2.9"],
  [1, "", "192.0.2.9"],
])("behind %i proxies, takes %j for %s", (hops, forwardedFor, expected) => {
  expect(clientAddress("::ffff:192.0.2.9", forwardedFor, hops)).toBe(expected);
});
