import { describe, expect, it, vi } from "vitest";
import { keyOf } from "@/lib/domain/json/digest";
import { createClient, guard } from "@/lib/sdk";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { inOrderBehindFence } from "@/test/barrier";
import { erasing } from "@/test/erasing";
import { tracesOf } from "@/test/trace-account";
import { applyRetention } from "./apply-retention";
import { dropLapsedDigests } from "./drop-digests";
import { eraseNext } from "./erase-batch";

const api = useApi({ sweeper: false });

async function setUp(config = "default: allow") {
  const shop = await newAccount(api, config);
  async function complete(proposed = refund(10), more = {}) {
    const action = await shop.propose(proposed, more);
    await shop.start(action);
    await shop.report(action, "succeeded");
    return action;
  }
  const statusOf = async ({ id }) => (await shop.admin.send("GET /actions/{id}", { params: { id } })).status;
  const behindAccount = (...requests) =>
    inOrderBehindFence({ databaseUrl: api.databaseUrl, account: shop.id, fence: "account" }, ...requests);
  return { ...shop, ...erasing(api, shop), complete, statusOf, behindAccount };
}

const eraseAll = async () => {
  while (await eraseNext(api.runtime));
};

describe("an erased action", () => {
  it("never runs again under its request id or its tool call's, and the SDK says why", async () => {
    const shop = await setUp();
    const effect = vi.fn(() => "paid");
    const pay = guard("pay", effect, { client: createClient({ url: api.url, key: shop.agent.key }) });
    const { action } = await pay({ amount: 1 }, { requestId: "r-1" });
    const call = (request_id) =>
      shop.agent.send("POST /calls", { body: { request_id, retry_key: "k", proposed_action: refund(1) } });
    const called = (await call("c-1")).body;
    await shop.agent.call("POST /actions/{id}/leave", { params: { id: called.id } });
    await shop.start(called);
    await shop.report(called, "succeeded");
    for (const { id } of [action, called]) await shop.erase("case", id);

    expect(await pay({ amount: 1 }, { requestId: "r-1" })).toMatchObject({
      status: "erased",
      message: expect.stringMatching(/whose status was completed, was erased by .* on 20/),
    });
    expect(effect).toHaveBeenCalledOnce();
    expect([(await call("a retry")).status, (await call("c-1")).status]).toEqual([410, 410]);
    expect((await (await shop.key("other-bot")).send("GET /actions/{id}", { params: action })).status).toBe(
      404,
    );
  });

  it("still counts against its allowance", async () => {
    const shop = await setUp(
      "default: allow\nallowances: [{id: a, amount: payload.amount, by: target, limit: 15, per: 1h}]",
    );
    await shop.erase("case", (await shop.complete(refund(10))).id);
    expect((await shop.propose(refund(6))).status).toBe("needs-review");
    expect((await shop.propose(refund(5))).status).toBe("authorized");
  });

  it("holds its twins and repeats to the end of their windows, and then loses its digests", async () => {
    const shop = await setUp("default: allow\noperations: {refund.create: {twins: {window: 1h}}}");
    const [done, rejected] = [await shop.complete(refund(10)), await shop.propose(refund(20))];
    await shop.revoke(rejected);
    await shop.reject(await shop.read(rejected));
    const digests = await shop.query(
      "SELECT twin_key, payload_digest FROM cases WHERE account_id = $1",
      shop.id,
    );
    await shop.erase("target", "order:A-1");

    const held = [await shop.propose(refund(10)), await shop.propose(refund(20))];
    expect(held.map(({ status }) => status)).toEqual(["needs-review", "needs-review"]);
    await shop.query("UPDATE cases SET guards_until = now() WHERE id = ANY ($1)", [done.id, rejected.id]);
    await dropLapsedDigests(api.runtime);
    for (const action of held) {
      expect((await shop.read(action)).status).toBe("needs-review");
      await shop.agent.call("POST /actions/{id}/cancel", { params: action, body: {} });
    }

    await shop.erase("target", "order:A-1");
    await dropLapsedDigests(api.runtime);
    const own = await shop.query(
      `SELECT concat((SELECT json_agg(c) FROM cases c WHERE account_id = $1), (SELECT json_agg(f) FROM fences f
       WHERE account_id = $1), (SELECT json_agg(o) FROM objections o WHERE account_id = $1)) AS rows`,
      shop.id,
    );
    for (const digest of [keyOf("order:A-1"), ...digests.flatMap(Object.values)])
      expect(own[0].rows).not.toContain(digest);
  });

  it("refuses a late report or replayed observation, and takes a new effect as an incident", async () => {
    const shop = await setUp();
    const action = await shop.complete();
    await shop.observe(refund(10), { event_id: "e-1" });
    await shop.erase("case", action.id);
    const late = [
      await shop.report(action, "failed"),
      await shop.observe(refund(10), { event_id: "e-1" }),
      await shop.observe(refund(10), { action_id: action.id, effect: "absent" }),
      await shop.observe(refund(10), { action_id: action.id, provider_ref: "p-2" }),
    ];
    expect(late.map(({ status }) => status)).toEqual([410, 410, 410, 201]);
    expect((await shop.admin.call("GET /incidents")).items).toMatchObject([{ kind: "unauthorized-effect" }]);
  });

  it("takes only the facts that nothing else cites, and their source then waits for its observer", async () => {
    const shop = await setUp();
    const citing = (version) => ({ input_refs: [{ ref: "o'rders\\1", version }] });
    const kept = async () =>
      (
        await shop.query(
          "SELECT version FROM source_versions WHERE account_id = $1 AND facts <> '' ORDER BY 1",
          shop.id,
        )
      ).map(({ version }) => version);
    const actions = [];
    for (const version of ["1 'a\\", "2", "3"]) {
      await shop.publish("o'rders\\1", version, { facts: { version } });
      actions.push(await shop.complete(refund(1), citing(version)));
    }
    const sourcesOf = async (kind, id) => (await shop.preview(kind, id)).sources;
    expect(await sourcesOf("case", actions[1].id)).toBe(0);
    expect(await sourcesOf("target", actions[1].proposed_action.target)).toBe(1);
    await shop.erase("case", actions[0].id);
    await shop.erase("case", actions[2].id);
    expect(await kept()).toEqual(["2", "3"]);
    expect(await sourcesOf("case", actions[1].id)).toBe(1);
    await shop.erase("case", actions[1].id);
    expect(await kept()).toEqual([]);

    const next = await shop.propose(refund(1), citing("3"));
    expect(next.waiting_on).toBe("observer");
    await shop.publish("o'rders\\1", "3", { facts: { version: "3" } });
    expect((await shop.read(next)).status).toBe("authorized");
    expect((await shop.admin.call("GET /sources")).items).toMatchObject([
      { ref: "o'rders\\1", facts: "given" },
    ]);
  });
});

describe("an erasure", () => {
  it("refuses what is open, unresolved, investigated, rested on or held, and erases the rest", async () => {
    const shop = await setUp("default: allow\noperations: {refund.create: {twins: {window: 1h}}}");
    const [free, twinned, held, doubted] = [
      await shop.complete(refund(1)),
      await shop.complete(refund(2)),
      await shop.complete(refund(3)),
      await shop.complete(refund(4)),
    ];
    const open = await shop.propose(refund(2));
    const unresolved = await shop.propose(refund(5));
    await shop.start(unresolved);
    await shop.report(unresolved, "unknown");
    await shop.observe(refund(4), { action_id: doubted.id, effect: "absent" });
    const hold = await shop.hold("case", held.id);
    const scope = { actor: "support-bot", operation: "x", target: "order:A-1", expires_in: "1h" };
    const grant = await shop.admin.call("POST /grants", { body: scope });

    const { first, refused } = await shop.preview("target", "order:A-1");
    expect(first).toMatchObject([{ id: free.id, label: free.summary }]);
    expect(Object.fromEntries(refused.first.map(({ id, obstacle }) => [id, obstacle]))).toEqual({
      [twinned.id]: "rested-on",
      [held.id]: "held",
      [doubted.id]: "open-incident",
      [open.id]: "open",
      [unresolved.id]: "unresolved",
      [grant.id]: "live-grant",
    });
    expect(await shop.erase("target", "order:A-1")).toMatchObject({
      erased: { action: 1 },
      refused: { count: 6 },
    });
    await expect(shop.erase("case", held.id)).rejects.toThrow(/409.*under a hold/);

    await shop.admin.call("DELETE /holds/{id}", { params: hold });
    await shop.hold("target", "order:A-1");
    expect(
      new Set((await shop.preview("target", "order:A-1")).refused.first.map((each) => each.obstacle)),
    ).toEqual(new Set(["held"]));
  });

  it("refuses a stale preview, a reason that names the target, and what is not the account's", async () => {
    const [shop, other] = [await setUp(), await setUp()];
    const action = await shop.complete();
    const ask = async (more, by = shop) => {
      const body = { subject: { kind: "target", id: "order:A-1" }, reason: "Request 7.", ...more };
      return (await by.admin.refused("POST /erasures", { body })).code;
    };
    expect(await ask({ total: 2 })).toBe("conflict");
    expect(await ask({ reason: "ORDER:a-1 asked." })).toBe("invalid-request");
    expect(await ask({ subject: { kind: "case", id: action.id }, reason: "About order:A-1" })).toBe(
      "invalid-request",
    );
    expect(await ask({ subject: { kind: "run", id: "\u0000" } })).toBe("invalid-request");
    expect(await ask({ subject: { kind: "target", id: "\u0000" } })).toBe("not-found");
    expect(await ask({ subject: { kind: "case", id: action.id } }, other)).toBe("not-found");
    await expect(shop.hold("case", "act_mistyped")).rejects.toThrow(/404/);
    expect(await shop.statusOf(action)).toBe(200);
  });

  it("refuses a run while a cohort may be reading it", async () => {
    const shop = await setUp();
    await shop.complete(refund(1), { run_id: "run-1" });
    await tracesOf(shop).saveProperties("p", { id: "a", version: 1, kind: "authorized" });
    await shop.admin.call("POST /cohorts", {
      body: { name: "All", source: { kind: "runs" }, properties: "p" },
    });
    expect((await shop.preview("run", "run-1")).refused.first).toMatchObject([{ obstacle: "being-judged" }]);
  });

  /** Too large to be finished within its request. */
  async function beginLarge(shop) {
    const ids = await Promise.all(
      Array.from({ length: 152 }, async () => (await shop.propose(refund(1))).id),
    );
    const erasure = await shop.erase("target", "order:A-1");
    const left = await shop.query(
      "SELECT item_id AS id FROM erasure_items WHERE erasure_id = $1",
      erasure.id,
    );
    expect(erasure).toMatchObject({ status: "running", total: ids.length, erased: { action: 150 } });
    return { erasure, left };
  }

  it("goes on in batches, heeding a hold that came first and outrunning what was loaded before it", async () => {
    const shop = await setUp("default: deny");
    const { erasure, left } = await beginLarge(shop);
    const [held, raced] = left;
    const [, , observed, noted] = await shop.behindAccount(
      () => shop.hold("case", held.id),
      () => eraseNext(api.runtime),
      () => shop.observe(refund(1), { action_id: raced.id }),
      () => shop.admin.send("POST /desk/subjects/{id}/notes", { params: raced, body: { text: "Late." } }),
    );
    expect([observed.body.action_id, noted.status]).toEqual([null, 410]);
    expect([await shop.statusOf(held), await shop.statusOf(raced)]).toEqual([200, 410]);
    expect(await shop.admin.call("GET /erasures/{id}", { params: erasure })).toMatchObject({
      status: "done",
      erased: { action: 151 },
      refused: { first: [{ id: held.id, obstacle: "held" }] },
    });
    expect(await shop.query("SELECT FROM contents WHERE case_id = $1", raced.id)).toEqual([]);
    expect((await shop.admin.call("GET /overview/cases", { query: { limit: 200 } })).items).toHaveLength(152);
    await shop.configure("default: deny\noperations: {refund.create: {secret: [order]}}");
  });
});

describe("retention", () => {
  async function setUpOld() {
    const shop = await setUp();
    const [old, held, young] = [await shop.complete(), await shop.complete(), await shop.complete()];
    const open = await shop.propose(refund(1));
    await shop.hold("case", held.id);
    const aged = [old, held, open].map(({ id }) => id);
    await shop.query("UPDATE cases SET updated_at = now() - interval '32 days' WHERE id = ANY ($1)", aged);
    const keep = (days) => shop.admin.send("PUT /retention", { body: { days } });
    const makeDue = () => shop.query("UPDATE retentions SET next_at = now() WHERE account_id = $1", shop.id);
    const statuses = () => Promise.all([old, held, young, open].map(shop.statusOf));
    return { ...shop, keep, makeDue, statuses };
  }

  it("is off until it is set, waits an hour, and then erases only what is old, closed and not held", async () => {
    const shop = await setUpOld();
    expect(await shop.admin.call("GET /retention")).toEqual({ days: null, next_at: null });
    expect((await shop.keep(29)).status).toBe(422);
    const preview = (days) => shop.admin.call("POST /retention/preview", { body: { days } });
    expect([(await preview(30)).counts, (await preview(33)).counts]).toEqual([{ action: 1 }, {}]);
    await shop.keep(30);
    expect(await applyRetention(api.runtime)).toBe(false);

    await shop.makeDue();
    while (await applyRetention(api.runtime)) await eraseAll();
    expect(await shop.statuses()).toEqual([410, 200, 200, 200]);
    expect((await shop.admin.call("GET /erasures")).items).toMatchObject([
      { kind: "retention", status: "done" },
    ]);
    await shop.expectSoundLog();
  });

  it("stops a pass when it is switched off", async () => {
    const shop = await setUpOld();
    await shop.keep(30);
    await shop.makeDue();
    expect(await applyRetention(api.runtime)).toBe(true);
    await shop.keep(null);
    await eraseAll();
    expect(await shop.statuses()).toEqual([200, 200, 200, 200]);
  });
});
