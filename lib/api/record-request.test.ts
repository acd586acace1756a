import { expect, it, onTestFinished, vi } from "vitest";
import { sealNow } from "@/lib/server/log/seal-now";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { capturedLog } from "@/test/captured-log";

const { log, text, entries } = capturedLog();
const api = useApi({ log, sweeper: false });

it("logs each request by its route's name, at a level that fits", async () => {
  const { agent, propose } = await newAccount(api);
  await propose(refund(1));
  await agent.send("GET /people");
  await agent.raw("GET", "/no-such-route");

  expect(entries().slice(-3)).toMatchObject([
    { level: "debug", route: "POST /actions", status: 201, key: agent.id, ms: expect.any(Number) },
    { level: "info", route: "GET /people", status: 403, code: "forbidden", key: agent.id },
    { level: "debug", route: "unknown", status: 404 },
  ]);
});

it("cuts off a download of unknown length that fails, and logs why", async () => {
  const account = await newAccount(api);
  // With nothing left to seal, configs are first read once the reply has begun.
  await sealNow(api.runtime, account.id);
  await api.runtime.pool.query("ALTER TABLE configs RENAME TO lost_configs");
  onTestFinished(
    async () => void (await api.runtime.pool.query("ALTER TABLE lost_configs RENAME TO configs")),
  );

  const period = "format=csv&since=2020-01-01T00:00:00Z&until=2021-01-01T00:00:00Z";
  const download = fetch(`${api.url}/api/v1/audit/export?account=${account.id}&${period}`, account.admin);
  await expect(download.then((reply) => reply.text())).rejects.toThrow(/fetch failed|terminated/);
  await vi.waitFor(() =>
    expect(entries()).toContainEqual(expect.objectContaining({ msg: "A download broke off" })),
  );
});

it("logs no key, password, cookie, payload or link token, whatever fails", async () => {
  const { pool, prisma, secret } = api.runtime;
  const shop = await newAccount(api);
  const person = await shop.person(["reviewer"]);
  const link = await shop.admin.call("POST /people/{id}/password-links", { params: person });
  const token = /[\w-]{43}/.exec(link.url)[0];
  const payload = "planted-in-a-payload";
  const proposal = { operation: "refund.create", target: payload, payload: { card: payload } };
  const action = await shop.propose(proposal);
  const stranger = apiClient(api.url);
  const before = entries().length;

  // JSON.parse quotes what it cannot read.
  await prisma.caseState.update({ where: { caseId: action.id }, data: { state: "planted" } });
  await shop.agent.send("GET /actions/{id}", { params: action });
  // A failed check quotes the row, and a failed cast its value: through pg, and through Prisma.
  for (const check of ["false", "COLUMN::int > 0"]) {
    for (const [table, column] of [
      ["contents", "body"],
      ["people", "name"],
    ]) {
      await pool.query(`ALTER TABLE ${table} DROP CONSTRAINT IF EXISTS broken,
        ADD CONSTRAINT broken CHECK (${check.replace("COLUMN", column)}) NOT VALID`);
    }
    await shop.agent.send("POST /actions", {
      body: { request_id: `r-${check.length}`, proposed_action: proposal },
    });
    await person.send("PATCH /me", { body: { name: payload } });
  }
  await stranger.send("POST /password-links/redeem", { body: { token, password: "planted-as-a-password" } });
  await stranger.raw("GET", `/actions/${token}?token=${token}`);
  await stranger.raw("GET", `/${shop.agent.key}`);
  await prisma.person.findMany({ where: { owner: payload } }).catch((err) => log.error({ err }));
  const quoted = [api.databaseUrl, shop.agent.key, person.headers.cookie, `${api.url}/setup?token=${token}`];
  log.error({ err: new Error(`A library quotes ${quoted.join(" and ")}`) });

  const failures = entries()
    .slice(before)
    .filter(({ msg }) => msg === "A request failed");
  expect(failures.map(({ err }) => err.type)).toEqual([
    "SyntaxError",
    ...["PostgreSQL", "Prisma", "PostgreSQL", "Prisma", "Prisma"].map((type) => expect.stringMatching(type)),
  ]);
  // What is left is enough to find the fault.
  expect(JSON.stringify(failures[2])).toMatch(/23514.*violates check constraint \\"broken\\"/);
  expect(failures[3].err).toMatchObject({ code: "22P02", stack: expect.stringContaining("at ") });

  const cookie = person.headers.cookie.split("=")[1];
  const planted = ["planted", token, shop.agent.key, cookie, person.login.password, "$argon2", secret];
  for (const each of [...planted, new URL(api.databaseUrl).password]) expect(text()).not.toContain(each);
});
