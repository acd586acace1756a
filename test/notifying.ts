import { afterAll, afterEach, beforeAll, onTestFinished } from "vitest";
import type { SaveRoute } from "@/lib/contracts/notification-route";
import { routeOutbox } from "@/lib/server/notifications/routing/route-outbox";
import { sendDue } from "@/lib/server/notifications/sending/send-due";
import { unique, type TestAccount } from "./account";
import { startApi, type TestApi } from "./api";
import { LOOPBACK_WEBHOOKS, startMailServer, startReceiver } from "./receivers";

/** An API with a mail server and no sweeper: a test says when notifications move. */
export function useNotifying() {
  const api = {} as TestApi;
  const smtp = {} as Awaited<ReturnType<typeof startMailServer>>;
  beforeAll(async () => {
    Object.assign(smtp, await startMailServer());
    Object.assign(api, await startApi({ sweeper: false, env: { ...LOOPBACK_WEBHOOKS, ...smtp.env } }));
  });
  afterEach(async () => {
    smtp.mails.length = 0;
    await sql(
      "DELETE FROM notification_routes; DELETE FROM notification_channels; DELETE FROM notification_outbox",
    );
  });
  afterAll(async () => {
    await api.stop();
    await smtp.stop();
  });

  const sql = (text: string) => api.runtime.pool.query(text);
  async function route() {
    while (await routeOutbox(api.runtime));
  }
  const send = () => sendDue(api.runtime, new AbortController().signal);
  return {
    api,
    smtp,
    sql,
    route,
    send,
    flush: () => route().then(send),
    /** Brings what has been routed, planned or tried this much nearer, in place of waiting. */
    pass: (span: string) =>
      sql(`UPDATE notification_outbox SET due_at = due_at - interval '${span}';
        UPDATE notification_deliveries SET due_at = due_at - interval '${span}', tried_at = tried_at - interval '${span}'`),
  };
}

export function channelsOf({ admin }: Pick<TestAccount, "admin">) {
  const addRoute = (body: SaveRoute) => admin.call("POST /notification-routes", { body });

  async function add(
    kind: "webhook" | "slack" | "email",
    url: string | undefined,
    routes: Omit<SaveRoute, "channel">[],
  ) {
    const channel = await admin.call("POST /notification-channels", { body: { kind, name: unique(), url } });
    for (const route of routes) await addRoute({ ...route, channel: channel.id });
    return channel;
  }
  const withReceiver =
    (kind: "webhook" | "slack") =>
    async (...routes: Omit<SaveRoute, "channel">[]) => {
      const receiver = await startReceiver();
      onTestFinished(receiver.stop);
      const { id, secret } = await add(kind, receiver.url, routes);
      return Object.assign(receiver, { id, secret, params: { id } });
    };
  return {
    addRoute,
    webhook: withReceiver("webhook"),
    slack: withReceiver("slack"),
    email: (...routes: Omit<SaveRoute, "channel">[]) => add("email", undefined, routes),
    list: async () => (await admin.call("GET /notification-channels")).items,
    deliveries: async (channel?: string) =>
      (await admin.call("GET /notification-deliveries", { query: { channel } })).items,
  };
}
