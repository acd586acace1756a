import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

it("shows a key once, and stores only its hash", async () => {
  const { id, admin, agent } = await newAccount(api);
  const { prisma } = api.runtime;
  const row = await prisma.key.findUniqueOrThrow({ where: { id: agent.id } });
  const listed = await admin.call("GET /keys");
  const history = await prisma.accountEvent.findMany({ where: { accountId: id } });

  expect(row.secretHash).toBe(createHash("sha256").update(agent.key).digest("hex"));
  expect(listed.items.filter(({ kind }) => kind === "agent")).toMatchObject([
    { id: agent.id, hint: agent.key.slice(-4) },
  ]);
  expect(JSON.stringify([row, listed, history])).not.toContain(agent.key.slice(4));
});

it("rotates: a new key of the same name carries on the revoked one's actions", async () => {
  const account = await newAccount(api, { default: "allow" });
  const action = await account.propose(refund(5));
  const next = await account.key("support-bot");
  const revoke = () => account.admin.call("DELETE /keys/{id}", { params: { id: account.agent.id } });
  const revoked = await revoke();

  expect((await account.start(action)).status).toBe(401);
  expect((await account.start(action, "attempt-1", next)).status).toBe(200);
  expect(await revoke()).toEqual(revoked);
});

it("holds the live keys of one name to one person", async () => {
  const account = await newAccount(api);
  const person = await account.person(["reviewer"]);
  const body = { name: "support-bot", kind: "agent", acts_for: person.id } as const;
  expect((await account.admin.refused("POST /keys", { body })).code).toBe("conflict");

  await account.admin.call("DELETE /keys/{id}", { params: { id: account.agent.id } });
  expect((await account.admin.call("POST /keys", { body })).acts_for).toEqual({
    id: person.id,
    name: "reviewer",
  });
});

it("lets only an agent key act for someone, and only for someone of its account", async () => {
  const account = await newAccount(api);
  const [ours, stranger] = [
    await account.person(["reviewer"]),
    await (await newAccount(api)).person(["reviewer"]),
  ];
  for (const body of [
    { name: "deploy", kind: "config", acts_for: ours.id },
    { name: "bot", kind: "agent", acts_for: stranger.id },
  ] as const) {
    expect((await account.admin.refused("POST /keys", { body })).errors).toMatchObject([
      { path: "acts_for" },
    ]);
  }
});

it("is revoked by no auditor, and found by no admin of another account", async () => {
  const account = await newAccount(api);
  const outsider = await (await newAccount(api)).person(["admin"]);
  const auditor = await account.person(["auditor"]);
  const params = { id: account.agent.id };

  expect((await auditor.send("DELETE /keys/{id}", { params })).status).toBe(403);
  expect((await outsider.send("DELETE /keys/{id}", { params })).status).toBe(404);
  expect((await outsider.send("DELETE /keys/{id}", { params, account: undefined })).status).toBe(404);
  expect((await outsider.send("GET /keys", { account: account.id })).status).toBe(404);
  expect((await account.agent.send("GET /actions")).status).toBe(200);
});
