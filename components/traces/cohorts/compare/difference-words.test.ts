import { expect, it } from "vitest";
import { readDifference } from "./difference-words";

it("names a direction only when the whole interval has it", () => {
  expect(readDifference({ difference: -0.2, interval: [-0.35, -0.051] })).toEqual({
    figure: "−20.0",
    range: "(−35.0 to −5.1)",
    reading: "Lower",
  });
  expect(readDifference({ difference: 0.2, interval: [0.01, 0.4] }).reading).toBe("Higher");
  expect(readDifference({ difference: 0.2, interval: [0, 0.4] }).reading).toBe("Could be chance");
  expect(readDifference({ difference: null, interval: null }).figure).toBe("n/a");
});
