import { beforeAll, describe, expect, it } from "vitest";
import { DECISION_LABEL } from "@/lib/contracts/passkey-assertion";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { challengeOf } from "@/lib/domain/passkey/challenge";
import { checkConfirmation } from "@/lib/domain/passkey/check-confirmation";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { FLAGS, newAuthenticator } from "@/test/authenticator";
import { inOrderBehindFence } from "@/test/barrier";
import {
  addPasskey,
  answerFor,
  approveWith,
  beginRegistration,
  passkeyEvents,
  passkeyOrigin,
} from "@/test/passkeys";
import { issueNonce } from "./nonces";

const api = useApi({ sweeper: false });
const CONFIG = {
  operations: { "refund.screened": { checks: [{ id: "fraud", verifier: "billing-feed", waivable: true }] } },
  rules: [
    { id: "large", when: "payload.amount > 100", effect: "review", passkey: true },
    { id: "huge", when: "payload.amount > 5000", effect: "review", group: "finance" },
  ],
} as const;

let shop: TestAccount;
let reviewer: Awaited<ReturnType<TestAccount["person"]>>;
let device: Awaited<ReturnType<typeof addPasskey>>;
beforeAll(async () => {
  shop = await newAccount(api, JSON.stringify(CONFIG));
  reviewer = await shop.person(["reviewer"]);
  device = await addPasskey(api, reviewer);
});

let amount = 200;
const propose = () => shop.propose(refund(amount++));
const refusal = (detail: RegExp) => ({
  status: 403,
  body: { code: "passkey-required", detail: expect.stringMatching(detail) },
});

/** What `obligo verify` would find wrong with the action's confirmed event. */
async function checkOffline({ id, account }: { id: string; account: string }) {
  const { prisma } = api.runtime;
  const { seq, body } = await prisma.content.findFirstOrThrow({ where: { caseId: id, part: "passkey" } });
  const event = await prisma.caseEvent.findFirstOrThrow({ where: { caseId: id, seq } });
  const logged = { ...JSON.parse(JSON.stringify(event)), account, action: id };
  return checkConfirmation(logged, body, await passkeyEvents(api, account));
}

it("takes an approval only with the passkey, and keeps an assertion that verifies offline", async () => {
  const action = await propose();
  expect(action.approval.passkey).toBe(true);
  expect(await shop.approve(action, reviewer)).toMatchObject(refusal(/The rule large asks/));

  const { body } = await approveWith(reviewer, action, await answerFor(reviewer, device, action));
  expect(body).toMatchObject({ status: "authorized", approval: { decisions: [{ passkey: true }] } });
  expect((await shop.events(action)).slice(1)).toMatchObject([
    { type: "decision.refused", data: { code: "passkey-required" } },
    { type: "action.approved", data: { passkey: device.id } },
  ]);
  expect(await checkOffline(action)).toBeNull();
  expect((await shop.start(action)).status).toBe(200);
});

it("asks no passkey of a rejection, or where no rule demands one", async () => {
  expect((await shop.reject(await propose())).body.status).toBe("rejected");
  const { body } = await shop.approve(await shop.propose(refund(5)));
  expect(body).toMatchObject({
    status: "authorized",
    approval: { passkey: false, decisions: [{ passkey: false }] },
  });
});

describe("refuses an answer", () => {
  it.each([
    [{ origin: "http://localhost:1" }, /origin/],
    [{ rpId: "example.com" }, /RP ID/],
    [{ type: "webauthn.create" }, /type/],
    [{ challenge: "AAAA" }, /something else/],
    [{ flags: FLAGS.present }, /verification/],
    [{ flags: FLAGS.verified }, /not present/],
    [{ counter: 1 }, /counter/],
    [{ counter: 0 }, /counter/],
  ])("with %j", async (faults, detail) => {
    const action = await propose();
    const answer = await answerFor(reviewer, device, action, { faults });
    expect(await approveWith(reviewer, action, answer)).toMatchObject(refusal(detail));
  });

  it("that another key signed, or that is not one at all", async () => {
    const action = await propose();
    const forged = await answerFor(reviewer, newAuthenticator(passkeyOrigin(api)), action);
    expect(await approveWith(reviewer, action, forged)).toMatchObject(refusal(/not one of your passkeys/));
    const renamed = { ...forged, credential_id: device.credential_id };
    expect(await approveWith(reviewer, action, renamed)).toMatchObject(refusal(/signature is wrong/));
    for (const field of ["authenticator_data", "client_data_json", "signature"])
      expect(await approveWith(reviewer, action, { ...renamed, [field]: "AAAA" })).toMatchObject(
        refusal(/not accepted/),
      );
  });

  it("that was made for another action, length, binding or person", async () => {
    const [action, other] = [await propose(), await propose()];
    const answer = await answerFor(reviewer, device, action);
    expect(await approveWith(reviewer, other, answer)).toMatchObject(refusal(/something else/));
    expect(await approveWith(reviewer, action, answer, "5m")).toMatchObject(refusal(/something else/));
    expect(await approveWith(shop.admin, action, answer)).toMatchObject(refusal(/not one of your passkeys/));

    const { body: edited } = await shop.revise(action, { amount: 150 }, reviewer);
    expect(await approveWith(reviewer, edited, answer)).toMatchObject(refusal(/something else/));
    const { body } = await approveWith(reviewer, edited, await answerFor(reviewer, device, edited));
    expect(body).toMatchObject({ status: "authorized", revision: 2 });
  });

  it("that was made to add a passkey", async () => {
    const action = await propose();
    const { nonce, existing } = await beginRegistration(reviewer);
    const answer = { ...device.get(existing!), nonce };
    expect(await approveWith(reviewer, action, answer)).toMatchObject(refusal(/not for this/));
    const fitting = (await answerFor(reviewer, device, action)).nonce;
    expect(await approveWith(reviewer, action, { ...answer, nonce: fitting })).toMatchObject(
      refusal(/something else/),
    );
  });

  it("whose nonce has expired, or was given more time", async () => {
    const action = await propose();
    const signedWith = (nonce: string) => {
      const about = { account: shop.id, action: action.id, binding: action.binding, person: reviewer.id };
      const signed = { label: DECISION_LABEL, ...about, decision: "approve", lasts_ms: 3_600_000, nonce };
      return approveWith(reviewer, action, { nonce, ...device.get({ challenge: challengeOf(signed) }) });
    };
    const issuedAgo = (ms: number) => issueNonce(api.runtime, { label: DECISION_LABEL }, Date.now() - ms);
    const expired = issuedAgo(2 * PASSKEY_LIMITS.challengeMs);
    expect(await signedWith(expired)).toMatchObject(refusal(/too long/));
    expect(await signedWith(`9${expired}`)).toMatchObject(refusal(/not for this/));
    expect((await signedWith(issuedAgo(0))).status).toBe(200);
  });
});

it("answers a repeat as before, and lets no old answer renew an approval", async () => {
  const synced = await shop.person(["reviewer"]);
  const phone = await addPasskey(api, synced, { counts: false });
  const action = await shop.propose(refund(6000));
  const answer = await answerFor(synced, phone, action);
  const [first, second] = await Promise.all([
    approveWith(synced, action, answer),
    approveWith(synced, action, answer),
  ]);
  expect(first.body.approval.decisions).toHaveLength(1);
  expect(second.body.approval).toEqual(first.body.approval);

  // In a new group they could approve the same binding again.
  await approveWith(reviewer, action, await answerFor(reviewer, device, action));
  await shop.admin.call("PATCH /people/{id}", { params: synced, body: { groups: ["finance"] } });
  expect(await approveWith(synced, action, answer)).toMatchObject(refusal(/has been used/));

  const { body: revoked } = await shop.revoke(action);
  expect((await approveWith(synced, action, answer)).body.code).toBe("stale-binding");
  expect(await approveWith(synced, revoked, answer)).toMatchObject(refusal(/something else/));
});

it("asks the passkey of a waiver too, once for each", async () => {
  const action = await shop.propose({ ...refund(240), operation: "refund.screened" });
  const { binding } = action;
  const waiver = { binding, obligation: "check:fraud" };
  const waive = (passkey?) =>
    reviewer.send("POST /actions/{id}/waivers", {
      params: action,
      body: { ...waiver, reason: "Known.", passkey },
    });
  expect(await waive()).toMatchObject(refusal(/The rule large asks/));
  expect(await waive(await answerFor(reviewer, device, action))).toMatchObject(refusal(/something else/));

  const answer = await answerFor(reviewer, device, action, { intended: { decision: "waive", ...waiver } });
  expect((await waive(answer)).status).toBe(200);
  expect(await checkOffline(action)).toBeNull();
  expect(await approveWith(reviewer, action, answer)).toMatchObject(refusal(/something else/));

  const verdict = {
    binding,
    check: "fraud",
    status: "fail",
    reason: "Stolen card.",
    observed_at: new Date().toISOString(),
  } as const;
  await shop.observer.call("POST /actions/{id}/verdicts", { params: action, body: verdict });
  expect(await waive(answer)).toMatchObject(refusal(/has been used/));
});

it("voids an approval that was given before the demand, which no grant then meets", async () => {
  const other = await newAccount(api, { rules: [{ id: "all", effect: "review" }] });
  const { body: action } = await other.approve(await other.propose(refund(240)));
  await other.admin.call("POST /grants", {
    body: { actor: "support-bot", operation: "refund.create", target: "*", expires_in: "1h" },
  });
  const draft = { document: "rules: [{id: all, effect: review, passkey: true}]" };
  expect((await other.admin.call("POST /config/check", draft)).warnings).toEqual([
    expect.stringContaining("1 approval by passkey, but the account has 0 reviewers with one"),
  ]);
  expect((await shop.admin.call("POST /config/check", draft)).warnings).toEqual([]);

  await other.configure(draft.document);
  expect(await other.read(action)).toMatchObject({
    status: "needs-review",
    approval: { decisions: [{ void_cause: "config-changed" }] },
    viewer: { grant: { why_not: expect.stringContaining("a rule demands a passkey") } },
  });
  const body = { decision: "approve", binding: (await other.read(action)).binding } as const;
  const problem = await other.admin.refused("POST /actions/{id}/passkey-challenges", {
    params: action,
    body,
  });
  expect(problem.detail).toMatch(/You have no passkey for localhost/);
});

it("tells an account that the person joined later of the passkey, before its first use there", async () => {
  const later = await newAccount(api, JSON.stringify(CONFIG));
  const person = await shop.person(["reviewer"]);
  const key = await addPasskey(api, person);
  await later.admin.call("POST /people", {
    body: { email: person.login.email, name: "Same", roles: ["reviewer"] },
  });
  const there = apiClient(api.url, person.headers, later.id);
  for (const action of [await later.propose(refund(201)), await later.propose(refund(202))]) {
    expect((await approveWith(there, action, await answerFor(there, key, action))).status).toBe(200);
    expect(await checkOffline(action)).toBeNull();
  }
  expect(await passkeyEvents(api, later.id)).toMatchObject([{ data: { public_key: key.public_key } }]);
});

it("refuses an approval that was checked before its passkey's removal, and saved after", async () => {
  const person = await shop.person(["reviewer"]);
  const key = await addPasskey(api, person);
  const action = await propose();
  const answer = await answerFor(person, key, action);
  const [removal, approval] = await inOrderBehindFence(
    { databaseUrl: api.databaseUrl, account: shop.id, fence: "account" },
    () => shop.admin.send("DELETE /people/{id}/passkeys", { params: person }),
    () => approveWith(person, action, answer),
  );
  expect(removal?.status).toBe(200);
  expect(approval).toMatchObject(refusal(/has been removed/));
});
