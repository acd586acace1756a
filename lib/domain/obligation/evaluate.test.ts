import { expect, it, vi } from "vitest";
import { evaluate } from "./evaluate";

const declare = (id, dependsOn = [], onFail = "hold") => ({
  id,
  dependsOn,
  onFail,
  verifier: { name: "given@1", scope: () => ({}), verify: (facts) => ({ status: facts[id], reason: id }) },
});
const CHAIN = [declare("a"), declare("b", ["a"], "refuse"), declare("c", ["b"])];
const ALL_PASS = { a: "pass", b: "pass", c: "pass" };
const after = (previous, facts, more?) =>
  evaluate(CHAIN, facts, { previous, cause: "revised", at: 7, ...more });
const PASSING = after([], ALL_PASS).obligations;

it.each(["fail", "unknown"])("makes all that rests on a %s unknown, without asking their verifiers", (a) => {
  const verify = vi.spyOn(CHAIN[1].verifier, "verify").mockClear();
  expect(after([], { ...ALL_PASS, a }).obligations).toMatchObject([
    { status: a, blockedBy: [] },
    { status: "unknown", blockedBy: ["a"] },
    { status: "unknown", blockedBy: ["b"] },
  ]);
  expect(verify).not.toHaveBeenCalled();
});

it("does not pass what depends on something undeclared", () => {
  const { obligations } = evaluate([declare("c", ["gone"])], ALL_PASS, {
    previous: [],
    cause: "revised",
    at: 0,
  });
  expect(obligations).toMatchObject([{ status: "unknown", blockedBy: ["gone"] }]);
});

it("blames the change for the first pass that it undoes, and that one for the rest", () => {
  expect(after(PASSING, { ...ALL_PASS, b: "unknown" }).invalidated).toEqual([
    { id: "b", cause: "revised", at: 7 },
    { id: "c", cause: "upstream", at: 7 },
  ]);
});

it("keeps the mark of an invalidation until the obligation passes again", () => {
  const broken = { ...ALL_PASS, c: "fail" };
  const later = after(after(PASSING, broken).obligations, broken, { at: 9 });
  expect([later.invalidated, later.obligations[2].invalidated]).toEqual([[], { cause: "revised", at: 7 }]);
  expect(after(later.obligations, ALL_PASS).obligations[2].invalidated).toBeUndefined();
});

it("refuses a case only on a failure that is declared to", () => {
  expect(after([], { ...ALL_PASS, a: "fail" }).refusedBy).toBeUndefined();
  expect(after([], { ...ALL_PASS, b: "unknown" }).refusedBy).toBeUndefined();
  expect(after([], { ...ALL_PASS, b: "fail" }).refusedBy?.id).toBe("b");
});

it("leaves frozen verdicts as they were", () => {
  const { obligations } = after(PASSING, { a: "fail", b: "fail", c: "fail" }, { frozen: (id) => id !== "c" });
  expect(obligations.map(({ status }) => status)).toEqual(["pass", "pass", "fail"]);
});
