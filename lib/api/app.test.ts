import { expect, inject, it, vi } from "vitest";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

function allowConnections(allowed: boolean) {
  const name = new URL(api.databaseUrl).pathname.slice(1);
  return withConnection(inject("clusterUrl"), async (client) => {
    await client.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS ${allowed}`);
    if (allowed) return;
    await client.query("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = $1", [
      name,
    ]);
  });
}

it("answers 503 while the database is away, never an empty list, and recovers by itself", async () => {
  const shop = await newAccount(api, { default: "allow" });
  const action = await shop.propose(refund(1));
  await allowConnections(false);

  const replies = [
    await shop.start(action),
    await shop.admin.send("GET /queue"),
    await shop.admin.send("GET /health"),
    await shop.admin.raw("GET", "/actions", undefined, { authorization: "Bearer not-yet-seen" }),
  ];
  expect(replies.map(({ body }) => body.code)).toEqual(Array(4).fill("unavailable"));

  await allowConnections(true);
  await vi.waitFor(async () => expect((await shop.start(action)).body.status).toBe("executing"), 20_000);
});

it("keeps the cause of its own failure in the log", async () => {
  const shop = await newAccount(api);
  const action = await shop.propose(refund(1));
  await api.runtime.prisma.caseState.update({ where: { caseId: action.id }, data: { schemaVersion: 999 } });
  const logged = vi.spyOn(api.runtime.log, "error").mockImplementation(() => undefined);

  const problem = await shop.agent.refused("GET /actions/{id}", { params: action });
  expect(problem).toMatchObject({ status: 500, detail: expect.not.stringContaining("999") });
  expect(logged.mock.calls[0][0].err.message).toMatch(/format 999/);
});
