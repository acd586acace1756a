import { expect, it } from "vitest";
import type { Obligation } from "@/lib/contracts/obligation";
import type { ReleaseState } from "@/lib/contracts/report";
import { node } from "@/test/obligation-node";
import { reportGraph } from "./report-graph";

const LOST = { cause: "upstream", at: "2030-01-31T09:00:00.000Z" } as const;
const UNKNOWN = { status: "unknown" } as const;
const BLOCKED = { ...UNKNOWN, blocked_by: ["source:sales"] };
const VOID = { ...BLOCKED, invalidated: LOST };

type Case = [ReleaseState, Partial<Obligation>[], string, string];

it.each<Case>([
  [
    "blocked",
    [UNKNOWN, BLOCKED, UNKNOWN],
    "unknown not-yet not-yet",
    "Nobody can vouch for sales, so this cannot",
  ],
  ["released", [{}, {}, UNKNOWN], "pass pass not-yet", "released, but not delivered yet"],
  [
    "released-limited",
    [{}, {}, { status: "fail" }],
    "pass pass fail",
    "limits, but was not delivered in time",
  ],
  ["released", [UNKNOWN, VOID, {}], "unknown blocked pass", "its release does not hold for now"],
  [
    "stale",
    [{ status: "fail" }, BLOCKED, UNKNOWN],
    "fail not-reached not-reached",
    "The data of sales changed",
  ],
  ["stale", [{ status: "fail" }, VOID, UNKNOWN], "fail blocked not-yet", "so this report is stale"],
])(
  "tells what lies ahead of a %s report from what went wrong (%#)",
  (status, standings, states, headline) => {
    const obligations = ["source:sales", "release", "delivery"].map((id, index) =>
      node(id, [], standings[index]),
    );
    const graph = reportGraph({ status, obligations });
    expect(graph.obligations.map(({ state }) => state).join(" ")).toBe(states);
    expect(graph.headline).toContain(headline);
  },
);
