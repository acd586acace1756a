import { expect, it } from "vitest";
import { searchWords } from "./search-words";

it("searchWords drops case, accents, invisible marks and syntax", () => {
  expect(searchWords({ a: "Zürich A-10\u200B42 ':* & !", b: [24.5, "退款"], c: true })).toEqual(
    "zurich a 1042 24 5 退 款".split(" "),
  );
});
