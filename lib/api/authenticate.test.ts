import { beforeAll, describe, expect, it } from "vitest";
import { ROLES } from "@/lib/contracts/access";
import { ROUTES } from "@/lib/contracts/routes";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";

const api = useApi();
const callers = {};
let shop, stranger;

beforeAll(async () => {
  [shop, stranger] = [await newAccount(api), await newAccount(api)];
  for (const role of ROLES) callers[role] = await shop.person([role]);
  callers.agent = shop.agent;
  for (const kind of ["observer", "config"]) callers[kind] = await shop.key("support-bot", kind);
});

const BINDING = `sha256:${"0".repeat(64)}`;
const ACTION_BODIES = {
  decisions: { decision: "approve", binding: BINDING },
  revocations: { reason: "r" },
  revisions: { binding: BINDING },
  preview: { binding: BINDING },
  waivers: { binding: BINDING, obligation: "approval", reason: "r" },
  verdicts: {
    binding: BINDING,
    check: "c",
    status: "pass",
    reason: "r",
    observed_at: "2030-01-01T00:00:00Z",
  },
  resolutions: { result: "failed", system: "s", evidence: "e" },
  reveals: { revision: 1 },
  cancel: {},
  start: { attempt: "a", operation: "x" },
  outcome: { attempt: "a", result: "failed" },
};

async function statusFor(caller, name) {
  const { id } = await shop.propose(refund(240));
  const body = name.startsWith("POST /actions/") ? ACTION_BODIES[name.split("/").at(-1)] : undefined;
  const params = {
    id,
    revision: "1",
    seq: "1",
    source: "s",
    version: "0",
    name: "n",
    digest: "d",
    other: "c",
    number: "1",
  };
  return (await caller.send(name, { params, body })).status;
}

// Written out from the contract, not derived from the table of permissions that it checks.
it.each([
  ["GET /actions", [...ROLES, "agent"]],
  ["GET /actions/{id}", [...ROLES, "agent"]],
  ["GET /actions/{id}/events", [...ROLES, "agent"]],
  ["GET /actions/{id}/related", ROLES],
  ["POST /actions/{id}/decisions", ["reviewer"]],
  ["POST /actions/{id}/revocations", ["reviewer", "operator"]],
  ["POST /actions/{id}/revisions", ["reviewer", "agent"]],
  ["POST /actions/{id}/cancel", ["agent"]],
  ["POST /actions/{id}/start", ["agent"]],
  ["POST /actions/{id}/outcome", ["agent"]],
  ["POST /actions/{id}/reveals", ["reviewer"]],
  ["POST /runs/{id}/complete", ["agent"]],
  ["GET /runs", [...ROLES, "agent"]],
  ["GET /runs/{id}", [...ROLES, "agent"]],
  ["GET /runs/{id}/calls", [...ROLES, "agent"]],
  ["POST /calls", ["agent"]],
  ["POST /worker/claims", ["agent"]],
  ["POST /actions/{id}/leave", ["agent"]],
  ["POST /actions/{id}/acknowledge", ["agent"]],
  ["POST /actions/{id}/waivers", ["reviewer"]],
  ["POST /actions/{id}/verdicts", ["observer"]],
  ["POST /actions/{id}/resolutions", ["operator"]],
  ["PUT /sources", ["observer"]],
  ["GET /work", ["observer"]],
  ["POST /grants", ["reviewer"]],
  ["GET /grants", ROLES],
  ["GET /incidents", ROLES],
  ["GET /queue", ROLES],
  ["GET /config", [...ROLES, "config"]],
  ["PUT /config", ["admin", "config"]],
  ["PUT /halt", ["operator", "admin"]],
  ["POST /keys", ["admin"]],
  ["POST /people", ["admin"]],
  ["POST /accounts", []],
  ["POST /datasets/{name}/versions", ["operator", "manager", "observer"]],
  ["GET /datasets", ["operator", "manager", "auditor", "agent", "observer"]],
  ["GET /files/{digest}/bytes", ["operator", "manager", "auditor"]],
  ["GET /definitions", ["operator", "manager", "auditor", "agent"]],
  ["PUT /definitions/{name}/schedule", ["manager"]],
  ["POST /definitions/trials", ["manager"]],
  ["POST /reports", ["operator", "manager", "agent"]],
  ["POST /materials", ["reviewer", "operator", "manager", "admin", "agent", "observer"]],
  ["GET /materials", [...ROLES, "agent", "observer"]],
  ["GET /statements", [...ROLES, "agent"]],
  ["GET /subjects", [...ROLES, "agent"]],
  ["GET /parties/{id}", ROLES],
  ["PUT /parties/{id}", ["admin"]],
  ["PUT /contracts/{name}", ["admin"]],
  ["PUT /wording", ["admin"]],
  ["GET /reports/audiences", ["manager"]],
])("admits to %s only %j", async (name, expected) => {
  const admitted = [];
  for (const [who, caller] of Object.entries(callers)) {
    if ((await statusFor(caller, name)) !== 403) admitted.push(who);
  }
  expect(admitted).toEqual(expected);
});

describe.each(Object.keys(ROUTES).filter((name) => name.includes("/actions/{id}")))("%s", (name) => {
  it("is not found from another account, nor by another actor", async () => {
    const outsiders = [stranger.agent, await shop.key("other-bot"), await stranger.person([...ROLES])];
    const statuses = await Promise.all(
      outsiders.map(({ headers }) => statusFor(apiClient(api.url, headers), name)),
    );
    expect(statuses).toEqual([404, 404, 404]);
  });
});

it("asks for a credential on every route that is not open to all", async () => {
  const open = [];
  for (const name of Object.keys(ROUTES)) {
    if ((await statusFor(apiClient(api.url), name)) !== 401) open.push(name);
  }
  expect(open.sort()).toEqual([
    "GET /health",
    "GET /jwks",
    "GET /openapi.json",
    "GET /setup",
    "POST /password-links/inspect",
    "POST /password-links/redeem",
    "POST /setup",
  ]);
});

it.each([
  [undefined, 403],
  ["null", 403],
  ["http://127.0.0.1:1", 403],
  ["https://example.com", 403],
  ["http://localhost:PORT", 200],
])("answers a person's write from the origin %s with %i", async (origin, status) => {
  const headers = { cookie: shop.admin.headers.cookie };
  if (origin) headers.origin = origin.replace("PORT", new URL(api.url).port);
  expect((await shop.approve(await shop.propose(refund(1)), apiClient(api.url, headers))).status).toBe(
    status,
  );
});

it("needs the account named only by a person of several, on a route without a record", async () => {
  const [owner, reviewer] = [shop.admin, callers.reviewer].map(({ headers }) => apiClient(api.url, headers));
  expect((await owner.refused("GET /actions")).errors).toMatchObject([{ path: "account" }]);
  expect(await statusFor(owner, "GET /actions/{id}")).toBe(200);
  expect(await statusFor(reviewer, "GET /actions")).toBe(200);
  expect((await shop.agent.refused("GET /actions", { account: stranger.id })).status).toBe(404);
});
