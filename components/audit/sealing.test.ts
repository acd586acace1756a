import { expect, it } from "vitest";
import { sealingOf } from "./sealing";

const NOW = Date.parse("2030-01-01T12:00:00Z");
const ago = (seconds) => (seconds === null ? null : new Date(NOW - seconds * 1000).toISOString());

it.each([
  ["nothing waits, however old the last seal", null, 86_400, null, "current"],
  ["something has only just been written", 1, 86_400, null, "current"],
  ["old events wait, and seals still come", 120, 1, null, "behind"],
  ["old events wait, and no seal comes", 120, 130, null, "stopped"],
  ["old events wait, and there has never been a seal", 120, null, null, "stopped"],
  ["the sealer has found a fault", null, 1, "The tree does not match.", "stopped"],
])("when %s", (_, waited, sealed, fault, expected) => {
  expect(sealingOf({ waiting_since: ago(waited), sealed_at: ago(sealed), fault }, NOW)).toBe(expected);
});
