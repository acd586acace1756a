import assert from "node:assert/strict";
import type { DeskFilter } from "@/lib/contracts/desk";
import type { Call } from "../load-client";
import { type Request, sampleOf } from "./side";

type Read = (call: Call, request: { account: string; params: { id: string } }) => Promise<boolean>;

function about(
  group: Request["group"],
  name: string,
  among: "open" | "completed" | "unresolved",
  read: Read,
): Request {
  const prepare: Request["prepare"] = (side) => async (round) => {
    const { id } = sampleOf(side[among], round);
    assert.ok(await read(side.reviewer, { account: side.account, params: { id } }), name);
  };
  return { group, name, prepare };
}

function desk(name: string, query: Partial<DeskFilter>, finds?: "nothing"): Request {
  return about("desk", name, "unresolved", async (call, { account }) => {
    const { items } = await call("GET /desk", { account, query });
    return (
      (items.length === 0) === (finds === "nothing") &&
      items.every(({ kind }) => kind === (query.kind ?? kind))
    );
  });
}

export const CASE_REQUESTS = [
  about("case page", "bundle, open", "open", async (call, { params }) => {
    return (await call("GET /actions/{id}", { params })).status === "needs-review";
  }),
  about("case page", "bundle, completed", "completed", async (call, { params }) => {
    return (await call("GET /actions/{id}", { params })).status === "completed";
  }),
  about("case page", "events", "completed", async (call, { params }) => {
    return (await call("GET /actions/{id}/events", { params })).items.length >= 3;
  }),
  about("case page", "earlier actions on the target", "open", async (call, { params }) => {
    return (await call("GET /actions/{id}/related", { params })).items.length === 0;
  }),
  about("case page", "graph after an event", "completed", async (call, { params: { id } }) => {
    return (await call("GET /actions/{id}/events/{seq}/graph", { params: { id, seq: "2" } })).seq === 2;
  }),
  about("case page", "facts", "open", async (call, { params }) => {
    return Array.isArray((await call("GET /actions/{id}/facts", { params })).items);
  }),

  about("desk", "counts", "unresolved", async (call, { account }) => {
    return (await call("GET /desk/counts", { account })).kinds.unresolved.count > 0;
  }),
  desk("everything", {}),
  desk("unstarted", { kind: "unstarted" }),
  desk("assigned to nobody", { assignee: "nobody" }),
  desk("assigned to me (none)", { assignee: "me" }, "nothing"),
  about("desk", "an action's kin", "unresolved", async (call, { params }) => {
    return (await call("GET /actions/{id}/kin", { params })).same_run.items.length > 0;
  }),
  about("desk", "an action's incidents", "unresolved", async (call, { account, params }) => {
    const query = { action_id: params.id, state: "all" } as const;
    return (await call("GET /incidents", { account, query })).items.length === 0;
  }),
];
