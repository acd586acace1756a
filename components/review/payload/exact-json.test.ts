import fc from "fast-check";
import { expect, it } from "vitest";
import { hasHidden } from "@/lib/domain/text/hidden-characters";
import { exactJson } from "./exact-json";

it("escapes hidden characters, in keys too, and leaves other writing alone", () => {
  expect(exactJson({ "a\u200B": "é\u202E\u{E0041}" })).toBe('{\n  "a\\u200b": "é\\u202e\\udb40\\udc41"\n}');
});

it("hides nothing, and parses back to the same value", () => {
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\\", "\u202E", "\r")),
  });
  fc.assert(
    fc.property(fc.array(text), (value) => {
      expect(hasHidden(exactJson(value))).toBe(false);
      expect(JSON.parse(exactJson(value))).toEqual(value);
    }),
  );
});
