import type { ConfigDocument } from "@/lib/contracts/config";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { newAccount, refund, type Server, type TestAccount } from "./account";

export const REVIEWED: ConfigDocument = { default: "review" };

/** A refund of 240 that is revised to 200, approved, started and reported. */
export async function approvedRefund(shop: TestAccount, reviewer = shop.admin) {
  const proposed = await shop.propose(refund(240), { run_id: "run-1", narrative: "It came broken." });
  const { body: action } = await shop.revise(proposed, refund(200).payload);
  await shop.approve(action, reviewer);
  await shop.start(action);
  await shop.report(action, "succeeded");
  return action;
}

/** An account with a row of every kind that is logged. */
export async function accountWithHistory(server: Server) {
  const shop = await newAccount(server, REVIEWED);
  const action = await approvedRefund(shop);
  await shop.publish("orders/1", "1");
  await shop.observe(refund(9, "stray"));
  const [incident] = (await shop.admin.call("GET /incidents")).items;
  await shop.admin.call("POST /desk/subjects/{id}/notes", { params: incident, body: { text: "Looking." } });
  await shop.admin.call("POST /incidents/{id}/close", {
    params: incident,
    body: { note: "A manual refund." },
  });
  const params = { id: "run-1" };
  await shop.agent.call("POST /runs/{id}/complete", { params, body: { answer: "Refunded." } });
  await shop.admin.call("POST /runs/{id}/grades", { params, body: { outcome: "pass" } });
  return { ...shop, action, incident };
}

/** Runs SQL on a test's own database as its owner could, with the triggers off. */
export function withTriggersOff({ databaseUrl }: { databaseUrl: string }, sql: string) {
  return withConnection(databaseUrl, (client) =>
    client.query(`SET session_replication_role = replica; ${sql}`),
  );
}
