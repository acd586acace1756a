import { describe, expect, it } from "vitest";
import type { ActionStatus } from "@/lib/contracts/bundle";
import { node } from "@/test/obligation-node";
import { actionGraph } from "./action-graph";
import { foldGraph } from "./fold-graph";
import { BOX, layOut } from "./lay-out";
import { nameOf } from "./obligation-name";
import { firstUnmet } from "./obligation-state";

const AT = "2030-01-31T09:00:00.000Z";

/** An approved action on `count` sources, of which the last has since moved. */
function moved(count: number, status: ActionStatus = "needs-review", approved = true) {
  const sources = Array.from({ length: count }, (_, index) => `source:orders/${index + 1}`);
  const last = `source:orders/${count}`;
  const lost = { status: "unknown" as const, blocked_by: [last] };
  const invalidated = { cause: "upstream", at: AT } as const;
  return actionGraph({
    status,
    obligations: [
      node("policy"),
      ...sources.map((id) => node(id, [], id === last ? { status: "fail", invalidated } : {})),
      node("check:total", sources, { ...lost, invalidated }),
      node("approval", ["policy", ...sources, "check:total"], {
        ...lost,
        invalidated: approved ? invalidated : null,
      }),
      node("start", ["policy", ...sources, "check:total", "approval"], lost),
      node("outcome", ["start"], { status: "unknown", blocked_by: ["start"] }),
    ],
  });
}

describe("an action's graph", () => {
  it("tells what failed from what is blocked and what is still to come", () => {
    const { obligations } = moved(1);
    expect(obligations.map(({ state }) => state)).toEqual([
      "pass",
      "fail",
      "blocked",
      "blocked",
      "not-yet",
      "not-yet",
    ]);
    expect(firstUnmet(obligations)?.id).toBe("source:orders/1");
  });

  it("blames what the headline names, though the missing approval comes first", () => {
    const open = { status: "unknown" } as const;
    const obligations = [node("approval", [], open), node("no-twin", [], open)];
    expect(actionGraph({ status: "needs-review", obligations })).toMatchObject({
      headline: "The same thing may be under way, so this cannot start",
      blamed: "no-twin",
    });
  });

  it("says that a change came after approval only if it did", () => {
    expect(moved(1).headline).toBe("orders/1 changed after approval, so this cannot start");
    expect(moved(1, "needs-review", false).headline).toBe("orders/1 changed, so this cannot start");
  });

  it.each([
    ["executing", "not-yet"],
    ["unresolved", "unknown"],
    ["completed", "unknown"],
    ["expired", "not-reached"],
  ] as const)("shows an unseen effect of an action that is %s as %s", (status, state) => {
    const { obligations } = actionGraph({ status, obligations: [node("effect", [], { status: "unknown" })] });
    expect(obligations[0]?.state).toBe(state);
  });

  it("names a ref exactly, and the rest in words", () => {
    const ids = ["source:order:a_1", "check:within-total", "allowance:daily", "constructor"];
    expect(ids.map(nameOf)).toEqual(["order:a_1", "Within total", "Daily allowance", "Constructor"]);
    expect(nameOf(`source:orders/${"x".repeat(400)}/item-41`)).toMatch(/^orders\/x{22}…x{21}\/item-41$/);
  });
});

describe("drawing", () => {
  it("leaves out the lines that others imply", () => {
    expect(
      Object.fromEntries(foldGraph(moved(1).obligations, []).map(({ id, after }) => [id, after])),
    ).toEqual({
      policy: [],
      "source:orders/1": [],
      "check:total": ["source:orders/1"],
      approval: ["policy", "check:total"],
      start: ["approval"],
      outcome: ["start"],
    });
  });

  it("folds many sources that stand alike, but not one that differs or is chosen", () => {
    const boxes = foldGraph(moved(100).obligations, ["source:orders/50"]);
    expect(boxes.filter(({ id }) => id.startsWith("source:")).map(({ id, count }) => [id, count])).toEqual([
      ["source:orders/1", 98],
      ["source:orders/50", 1],
      ["source:orders/100", 1],
    ]);
    expect(boxes.find(({ id }) => id === "check:total")?.after).toHaveLength(3);
  });

  it("puts every box to the right of all that it depends on, and inside the picture", () => {
    const { obligations } = moved(6);
    const { boxes, width, height } = layOut(foldGraph(obligations, []));
    const left = (wanted: string) => boxes.find(({ id }) => id === wanted)!.corner.x;
    expect(boxes).toHaveLength(obligations.length);
    for (const { id, first, corner } of boxes) {
      for (const other of first.depends_on) expect(left(id)).toBeGreaterThan(left(other) + BOX.width);
      expect(corner.x + BOX.width).toBeLessThanOrEqual(width);
      expect(corner.y + BOX.height).toBeLessThanOrEqual(height);
    }
  });
});
