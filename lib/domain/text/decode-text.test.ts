import { describe, expect, it } from "vitest";
import { decodeText } from "./decode-text";

describe("decodeText", () => {
  const text = "reason: café";
  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16 with a mark", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16 without one", Buffer.from(text, "utf16le").swap16()],
  ])("reads %s", (_, bytes) => expect(decodeText(bytes)).toEqual({ ok: true, value: text }));

  it("does not guess at a legacy encoding", () => {
    expect(decodeText(Buffer.from(`a: 1\n${text}\n`, "latin1")).refusal.detail).toMatch(
      /^Line 2 is not valid UTF-8/,
    );
  });
});
