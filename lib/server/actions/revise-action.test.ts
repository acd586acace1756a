import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

it("keeps every revision, with who made it and why", async () => {
  const shop = await newAccount(api);
  const action = await shop.propose(refund(240));
  const body = { binding: action.binding, payload: refund(120).payload, reason: "One lamp\u0000 only" };
  await shop.admin.call("POST /actions/{id}/revisions", { params: action, body });

  const revision = (revision) =>
    shop.agent.send("GET /actions/{id}/revisions/{revision}", { params: { id: action.id, revision } });
  expect((await revision("1")).body).toMatchObject({
    payload: { amount: 240 },
    by: { kind: "agent" },
    reason: null,
  });
  expect((await revision("2")).body).toMatchObject({ payload: { amount: 120 }, reason: body.reason });
  for (const absent of ["0", "3", "x", "1e99"]) expect((await revision(absent)).status).toBe(404);
  expect((await shop.admin.call("GET /actions", { query: { q: "120" } })).items).toHaveLength(1);
});

it("previews a revision without making it", async () => {
  const shop = await newAccount(api, "rules: [{id: cap, when: payload.amount > 500, effect: deny}]");
  const action = await shop.propose(refund(240));
  const body = { binding: action.binding, payload: refund(900).payload };
  const preview = await shop.admin.call("POST /actions/{id}/revisions/preview", { params: action, body });
  expect(preview.status).toBe("denied");
  expect(await shop.read(action)).toMatchObject({ status: "needs-review", revision: 1 });
});

it("still answers the first request with the action as it is now", async () => {
  const shop = await newAccount(api);
  const action = await shop.propose(refund(240), { request_id: "r" });
  await shop.revise(action, refund(120).payload, shop.admin);
  expect(await shop.propose(refund(240), { request_id: "r" })).toMatchObject({ id: action.id, revision: 2 });
});
