import fc from "fast-check";
import { expect, it } from "vitest";
import { fitsPattern } from "./pattern";

it("agrees with a regular expression in which only * is special", () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  fc.assert(
    fc.property(text("a", "b", ".", "*"), text("a", "b", "."), (pattern, name) => {
      const expression = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".*")}$`);
      expect(fitsPattern(pattern, name)).toBe(expression.test(name));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
