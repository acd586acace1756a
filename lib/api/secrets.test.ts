import { expect, it } from "vitest";
import type { ConfigDocument, OperationEntry } from "@/lib/contracts/config";
import { ROUTES } from "@/lib/contracts/routes";
import { createLog } from "@/lib/server/runtime/log";
import { sweepCases } from "@/lib/server/runtime/sweep-cases";
import { newAccount, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi({ sweeper: false });
const [FIRST, SECOND, SEEN] = ["zqcanaryfirst", "zqcanarysecond", "zqcanaryseen"];
const charge = (number: string) => ({
  operation: "charge",
  target: "o-1",
  payload: { shop: "findable", card: { number } },
});
const SECRET = { secret: ["card.number"] };

const configWith = (entry: OperationEntry): ConfigDocument => ({
  operations: { charge: { checks: [{ id: "fraud", verifier: "billing-feed" }], twins: {}, ...entry } },
  // Its error quotes the key that it could not find.
  rules: [{ id: "known", when: "payload.card[payload.card.number] == 1", effect: "review" }],
});

/** From proposal to incident, with the secret quoted wherever an agent or observer can. */
async function live(account: TestAccount, revised: boolean) {
  const said = (number: string) => `The card is ${number}.`;
  const more = {
    run_id: "run-1",
    narrative: said(FIRST),
    input_refs: [{ ref: "wallet", excerpt: said(FIRST) }],
  };
  let action = await account.propose(charge(FIRST), more);
  const params = { id: action.id };
  const number = revised ? SECOND : FIRST;
  const revision = {
    binding: action.binding,
    payload: charge(number).payload,
    reason: said(FIRST) + said(number),
  };
  action = await account.agent.call("POST /actions/{id}/revisions", { params, body: revision });

  expect((await account.observer.call("GET /work")).checks[0]?.action.proposed_action).toMatchObject(
    charge(number),
  );
  const verdict = {
    check: "fraud",
    status: "pass",
    reason: said(number),
    observed_at: new Date().toISOString(),
  } as const;
  await account.observer.call("POST /actions/{id}/verdicts", {
    params,
    body: { ...verdict, binding: action.binding },
  });
  await account.approve(action);
  expect((await account.start(action)).status).toBe(200);
  const outcome = { attempt: "attempt-1", result: "unknown", detail: said(number) } as const;
  await account.agent.call("POST /actions/{id}/outcome", { params, body: outcome });

  const { payload } = charge(SEEN);
  const mismatched = await account.observe(charge(SEEN), { action_id: action.id, payload });
  const stray = await account.observe(
    { operation: "charge", target: "o-2" },
    { provider_ref: "p-2", payload },
  );
  const incidents = (await account.admin.call("GET /incidents")).items;
  expect(incidents).toHaveLength(2);
  return [action.id, mismatched.body.id, stray.body.id, ...incidents.map(({ id }) => id)];
}

/** The paths that give a person the secret. Every GET route is tried with every record that it could name. */
async function leaks(account: TestAccount, ids: string[]) {
  const seqs = (await account.events({ id: ids[0]! })).map(({ seq }) => String(seq));
  const values: Record<string, string[]> = {
    id: [...ids, "run-1"],
    seq: seqs,
    revision: ["1", "2"],
    source: ["wallet"],
  };
  const queries: Record<string, string[]> = {
    "/queue": ["view=ready", "view=blocked", "view=decided"],
    "/audit/export": ["jsonl", "csv"].map(
      (format) => `format=${format}&since=2020-01-01T00:00:00Z&until=2999-01-01T00:00:00Z`,
    ),
    "/provenance": ["subject=order:o-1"],
    "/log/proofs/inclusion": ["index=0&size=1"],
    "/log/proofs/consistency": ["from=1&to=1"],
    "/actions/{id}/simulation": ["", "on=started"],
  };
  const fill = (path: string): string[] => {
    const [hole, name = ""] = /\{(\w+)\}/.exec(path) ?? [];
    return hole ? (values[name] ?? ["1"]).flatMap((value) => fill(path.replace(hole, value))) : [path];
  };
  const paths = Object.keys(ROUTES)
    .filter((route) => route.startsWith("GET ") && !["GET /study", "GET /openapi.json"].includes(route))
    .map((route) => route.slice(4).replace("/subjects/{id}", "/subjects/order:o-1"))
    .flatMap((path) => (queries[path] ?? [""]).map((query) => `${path}?account=${account.id}&${query}`))
    .flatMap(fill);

  const found: string[] = [];
  for (const path of paths) {
    const reply = await fetch(`${api.url}/api/v1${path}`, { headers: account.admin.headers });
    const text = await reply.text();
    // A route that wants a query has not been searched until `queries` gives it one.
    if (text.includes("zqcanary") || ![200, 403, 404].includes(reply.status))
      found.push(`${path} ${text.slice(0, 300)}`);
  }
  const search = async (q: string) =>
    (await account.admin.call("GET /actions", { query: { q } })).items.length;
  expect(await search("findable")).toBe(1);
  return (await search("zqcanary")) > 0 ? [...found, "search"] : found;
}

it("shows a secret on no route and in no log, in the whole life of an action", async () => {
  const logged: string[] = [];
  api.runtime.log = createLog("debug", { write: (line) => void logged.push(line) });
  const account = await newAccount(api, configWith(SECRET));
  const ids = await live(account, true);
  await account.admin.call("POST /actions/{id}/reveals", { params: { id: ids[0] }, body: { revision: 1 } });

  // The database's own error holds the row that it refused.
  await api.runtime.pool.query("ALTER TABLE contents ADD CONSTRAINT broken CHECK (false) NOT VALID");
  await expect(account.propose(charge(FIRST))).rejects.toThrow("500");
  await api.runtime.pool.query("ALTER TABLE contents DROP CONSTRAINT broken");
  expect(logged.join()).toContain("broken");
  expect(logged.join()).not.toContain("zqcanary");

  expect(
    JSON.stringify([await account.observer.call("GET /work"), await account.agent.call("GET /actions")]),
  ).not.toContain("zqcanary");
  await account.configure(configWith({}));
  expect(await leaks(account, ids)).toEqual([]);
});

it("hides what was stored before a path became secret", async () => {
  const account = await newAccount(api, configWith({ summary: "Charge {payload.card.number}" }));
  const ids = await live(account, false);
  expect(await leaks(account, ids)).toContain("search");

  await account.configure(configWith(SECRET));
  for (const list of ["GET /desk", "GET /actions"] as const)
    expect(JSON.stringify(await account.admin.call(list)), list).not.toContain("zqcanary");
  await sweepCases(api.runtime);
  expect(await leaks(account, ids)).toEqual([]);
  expect((await account.admin.call("GET /desk")).items[0].title).toBe("charge on o-1");
});
