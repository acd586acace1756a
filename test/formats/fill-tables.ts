// Makes what the sample account lacks, in an account of its own.
import { makeSettings } from "../access/settings-records";
import { refund, type TestAccount } from "../account";
import type { TestApi } from "../api";
import { addPasskey, answerFor, approveWith } from "../passkeys";
import { saveMapping, signOnWith, someone } from "../sign-on";
import { statementAccount } from "../statement-account";
import { tracesOf } from "../trace-account";

const CONFIG = "rules: [{ id: all, effect: review, passkey: true }]";

/** A tool call that is approved with a passkey and runs, in a run that is graded and judged. */
async function makeRun(api: TestApi, account: TestAccount) {
  const { admin, agent } = account;
  const reviewer = await account.person(["reviewer"]);
  const device = await addPasskey(api, reviewer);
  const run = { id: "run-1" };
  const action = await agent.call("POST /calls", {
    body: { request_id: "call-1", retry_key: "refund", run_id: run.id, proposed_action: refund(240) },
  });
  await approveWith(reviewer, action, await answerFor(reviewer, device, action));
  await account.start(action);
  const outcome = { attempt: "attempt-1", result: "unknown" } as const;
  await agent.call("POST /actions/{id}/outcome", { params: { id: action.id }, body: outcome });

  const subject = { id: action.id };
  const operator = await account.person(["operator"]);
  await admin.call("PUT /desk/subjects/{id}/assignee", { params: subject, body: { person_id: operator.id } });
  await admin.call("POST /desk/subjects/{id}/notes", { params: subject, body: { text: "Asked billing." } });

  await admin.call("POST /runs/{id}/grades", { params: run, body: { outcome: "pass", task: "refund" } });
  const traces = tracesOf(account);
  await traces.saveProperties("gate", { id: "authorized", version: 1, kind: "authorized" });
  await traces.judge({ kind: "runs" }, "gate");
}

/** A rejection that a worker has taken, and an action that has been erased. */
async function makeEndings(account: TestAccount) {
  const [told, erased] = [await account.propose(refund(5, "B")), await account.propose(refund(6, "C"))];
  for (const action of [told, erased]) await account.reject(action);
  await account.admin.call("POST /erasures", {
    body: { subject: { kind: "case", id: erased.id }, reason: "Asked for." },
  });
  await account.agent.call("POST /worker/claims", {
    body: { operations: [told.proposed_action.operation], ready: 0, ended: 1 },
  });
}

/** Someone whom the provider vouches for, and someone who has been removed. */
async function makePeople(api: TestApi, account: TestAccount) {
  await saveMapping(account, ["staff", ["auditor"]]);
  await (await signOnWith(api, someone(["staff"]))).call("GET /me");
  const { id } = await account.person(["auditor"]);
  await account.admin.call("PATCH /people/{id}", { params: { id }, body: { roles: [] } });
}

/** A review that the sweeper will tell of, and whose reminder is yet to come. */
async function makeDelivery({ admin, propose }: TestAccount, channel: string) {
  await admin.call("POST /notification-routes", { body: { topic: "review", channel, remind_before: "10m" } });
  await propose(refund(7, "D"));
}

/** `api` needs a sweeper, a provider, and leave to reach the webhook. */
export async function fillTables(api: TestApi, webhookUrl: string) {
  const account = await statementAccount(api, CONFIG);
  await account.leadTime(6);
  await account.state();
  await makeRun(api, account);
  await makeEndings(account);
  await makePeople(api, account);
  await account.admin.call("PUT /retention", { body: { days: 365 } });
  const secondAdmin = await account.person(["admin"]);
  const { params } = await makeSettings(account, { mark: "Kept", secondAdmin, webhookUrl });
  await makeDelivery(account, params["notification-channels"].id);
}
