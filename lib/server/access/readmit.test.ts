import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { inOrderBehindFence } from "@/test/barrier";
import { addPasskey } from "@/test/passkeys";
import { exportOf, span } from "@/test/spans";
import { tracesOf } from "@/test/trace-account";
import { ACCOUNT_FENCE } from "../store/fences";

const api = useApi({ sweeper: false });

async function setUp() {
  const shop = await newAccount(api);
  const traces = tracesOf(shop);
  await traces.upload("logs", [exportOf([span(1, 0, [0, 9])])]);
  await traces.upload("spare", [exportOf([span(1, 0, [0, 9])])]);
  await traces.saveProperties("p", { id: "authorized", version: 1, kind: "authorized" });
  const cohort = await shop.admin.call("POST /cohorts", {
    body: { name: "All", source: { kind: "collection", name: "logs" }, properties: "p" },
  });
  await shop.propose(refund(1), { run_id: "run-1" });
  await shop.observe(refund(2, "B"));
  const [incident] = (await shop.admin.call("GET /incidents")).items;
  const barrier = { databaseUrl: api.databaseUrl, account: shop.id, fence: ACCOUNT_FENCE };
  return { shop, barrier, cohort: { id: cohort.id }, incident: { id: incident.id } };
}

it("refuses each write that was waiting for a fence while its sender lost the right to make it", async () => {
  const { shop, barrier, cohort, incident } = await setUp();
  const staff = await shop.person(["admin", "manager", "operator"]);
  const holder = await shop.person(["reviewer"]);
  await addPasskey(api, holder);
  const [, ...replies] = await inOrderBehindFence(
    barrier,
    () => shop.admin.send("PATCH /people/{id}", { params: staff, body: { roles: ["auditor"] } }),
    () => staff.send("DELETE /cohorts/{id}", { params: cohort }),
    () => staff.send("DELETE /collections/{name}", { params: { name: "spare" } }),
    () => staff.send("POST /incidents/{id}/close", { params: incident, body: { note: "Mine." } }),
    () => staff.send("POST /desk/subjects/{id}/notes", { params: incident, body: { text: "Mine." } }),
    () => staff.send("DELETE /people/{id}/passkeys", { params: { id: holder.id } }),
  );
  expect(replies.map(({ body }) => body.code)).toEqual(Array(5).fill("forbidden"));
  expect((await shop.admin.call("GET /collections")).items).toHaveLength(2);
  expect((await shop.admin.call("GET /cohorts")).items).toHaveLength(1);

  expect((await holder.call("GET /me/passkeys")).items).toHaveLength(1);

  const params = { id: "run-1" };
  const [, , ...ofKeys] = await inOrderBehindFence(
    barrier,
    () => shop.admin.send("DELETE /keys/{id}", { params: shop.observer }),
    () => shop.admin.send("DELETE /keys/{id}", { params: shop.agent }),
    () => shop.publish("orders/1", "7"),
    () => shop.observer.send("POST /runs/{id}/grades", { params, body: { outcome: "pass" } }),
    () => shop.agent.send("POST /runs/{id}/complete", { params, body: { answer: "Done." } }),
  );
  expect(ofKeys.map(({ body }) => body.code)).toEqual(Array(3).fill("unauthenticated"));
});
