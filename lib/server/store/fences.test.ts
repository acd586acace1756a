import { describe, expect, it, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { inOrderBehindFence } from "@/test/barrier";
import { ACCOUNT_FENCE, payloadFence } from "./fences";

const api = useApi({ sweeper: false });

async function approvedAction(expiresIn?: string) {
  const shop = await newAccount(api);
  const reviewer = await shop.person(["reviewer"]);
  const action = await shop.propose(refund(240));
  await shop.approve(action, reviewer, expiresIn);
  const barrier = (fence = ACCOUNT_FENCE) => ({ databaseUrl: api.databaseUrl, account: shop.id, fence });
  return {
    shop,
    reviewer,
    action,
    barrier,
    onPayload: barrier(payloadFence(action.proposed_action.payload_digest)),
  };
}

const typesOf = async (shop, action) => (await shop.events(action)).map(({ type }) => type);

describe("a start that has read the old state", () => {
  it.each([
    ["a halt", "halted", ({ shop }) => shop.halt(true)],
    ["a new config", "wrong-status", ({ shop }) => shop.configure({ default: "deny" })],
    [
      "the approver's removal",
      "obligations-unmet",
      ({ shop, reviewer }) =>
        shop.admin.call("PATCH /people/{id}", { params: reviewer, body: { roles: [] } }),
    ],
    [
      "its key's revocation",
      "unauthenticated",
      ({ shop }) => shop.admin.call("DELETE /keys/{id}", { params: shop.agent }),
    ],
  ])("does not succeed after %s", async (_, code, change) => {
    const scene = await approvedAction();
    const { shop, action, barrier } = scene;
    const [, start] = await inOrderBehindFence(
      barrier(),
      () => change(scene),
      () => shop.start(action),
    );
    expect(start.body.code).toBe(code);
    expect(await typesOf(shop, action)).not.toContain("action.started");
  });

  it("does not succeed after a revocation", async () => {
    const { shop, action, onPayload } = await approvedAction();
    const [revoke, start] = await inOrderBehindFence(
      onPayload,
      () => shop.revoke(action),
      () => shop.start(action),
    );
    expect([revoke.status, start.body.code]).toEqual([200, "obligations-unmet"]);
  });

  it("does not succeed after an equal action's rejection", async () => {
    const { shop, action: first, onPayload } = await approvedAction();
    await shop.configure({ default: "allow" });
    const second = await shop.propose(refund(240));
    const [, start] = await inOrderBehindFence(
      onPayload,
      () => shop.reject(first),
      () => shop.start(second),
    );
    expect(start.body).toMatchObject({
      code: "obligations-unmet",
      detail: expect.stringContaining(first.id),
    });
  });

  it("does not succeed after its approval has expired", async () => {
    const { shop, action, barrier } = await approvedAction("1s");
    const { rows } = await api.runtime.pool.query("SELECT now() + interval '1s' AS expiry");
    const meanwhile = () => api.runtime.pool.query("SELECT pg_sleep_until($1)", [rows[0].expiry]);
    const [start] = await inOrderBehindFence({ ...barrier(), meanwhile }, () => shop.start(action));
    expect(start.body.code).toBe("obligations-unmet");
  });
});

describe("commands that have read the same state", () => {
  it("leave a start that came first standing, and tell the revoker so", async () => {
    const { shop, action, onPayload } = await approvedAction();
    const [start, revoke] = await inOrderBehindFence(
      onPayload,
      () => shop.start(action),
      () => shop.revoke(action),
    );
    expect([start.status, revoke.body.code]).toEqual([200, "wrong-status"]);
  });

  it("start an action once", async () => {
    const { shop, action, barrier } = await approvedAction();
    const starts = await inOrderBehindFence(
      barrier(),
      ...["a", "b", "c", "d"].map((n) => () => shop.start(action, n)),
    );
    expect(starts.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });

  it("lose no approval of a quorum", async () => {
    const { shop, reviewer, barrier } = await approvedAction();
    await shop.configure({ rules: [{ id: "two", effect: "review", approvals: 2 }] });
    const action = await shop.propose(refund(2000));
    await inOrderBehindFence(
      barrier(),
      () => shop.approve(action),
      () => shop.approve(action, reviewer),
    );
    expect(await shop.read(action)).toMatchObject({ status: "authorized", approval: { given: 2 } });
  });

  it("make one action of one request id", async () => {
    const { shop, barrier } = await approvedAction();
    const propose = () =>
      shop.agent.send("POST /actions", { body: { request_id: "r", proposed_action: refund(1) } });
    const replies = await inOrderBehindFence(barrier(), propose, propose, propose);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  });

  it("do not let an admin who has just been removed change the account", async () => {
    const { shop, barrier } = await approvedAction();
    const other = await shop.person(["admin"]);
    const [, save] = await inOrderBehindFence(
      barrier(),
      () => shop.admin.send("PATCH /people/{id}", { params: other, body: { roles: ["auditor"] } }),
      () => other.send("PUT /config", { document: "default: allow" }),
    );
    expect(save.body.code).toBe("forbidden");
  });
});

it("answers 503, having done nothing, when every try goes stale", async () => {
  const { shop, action } = await approvedAction();
  const { pool } = api.runtime;
  const query = pool.query.bind(pool);
  // A real change to the account lands between each load and its save.
  const spy = vi.spyOn(pool, "query").mockImplementation(async (statement, ...rest) => {
    if (statement.name === "save-cases") await query("SELECT bump_fence($1, 'account', false)", [shop.id]);
    return query(statement, ...rest);
  });
  const start = await shop.start(action);
  spy.mockRestore();
  expect([start.status, start.headers.get("retry-after")]).toEqual([503, "1"]);
  expect((await shop.read(action)).status).toBe("authorized");
});
