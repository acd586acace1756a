import fc from "fast-check";
import { expect, it } from "vitest";
import { createFindings } from "./findings";

const judgement = fc.record({
  outcome: fc.constantFrom("pass", "fail", "unknown"),
  objections: fc.tuple(fc.option(fc.record({ status: fc.constantFrom("fail", "unknown") }))),
});

it("keeps the same first findings as if it had kept them all", () => {
  fc.assert(
    fc.property(
      fc.array(judgement, { size: "medium" }),
      fc.integer({ min: 1, max: 5 }),
      (judgements, most) => {
        const [all, few] = [Infinity, most].map((limit) => {
          const findings = createFindings(limit);
          for (const [number, each] of judgements.entries()) findings.add(each, { number });
          return findings.of(0);
        });
        expect(all).toHaveLength(judgements.filter(({ objections }) => objections[0]).length);
        expect(few).toEqual(all.slice(0, most));
      },
    ),
    { seed: 8 },
  );
});
