import { expect, it } from "vitest";
import { nextPath } from "./next-path";

const unresolved = (id: string) => ({ kind: "unresolved", id, action_id: id }) as const;
const page = (id: string) => `/operations/actions/${id}`;

it("goes round the desk once, though an action is listed again for its incident", () => {
  const items = [
    unresolved("a"),
    unresolved("b"),
    { kind: "incident", id: "i", action_id: "a" } as const,
    unresolved("c"),
  ];
  expect(["a", "b", "c", "gone"].map((id) => nextPath(items, page(id)))).toEqual(
    ["b", "c", "a", "a"].map(page),
  );
});

it("has nowhere to go from the only item", () => {
  expect(nextPath([unresolved("a")], page("a"))).toBeUndefined();
});
