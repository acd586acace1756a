import type { TestAccount } from "../account";
import type { ApiClient } from "../api-client";

/** Switching the second admin on and off again leaves a request that has been decided. */
async function makeChangeRequest({ admin }: TestAccount, secondAdmin: ApiClient) {
  await admin.call("PUT /second-admin", { body: { required: true } });
  await admin.send("PUT /second-admin", { body: { required: false } });
  const [{ id }] = (await admin.call("GET /change-requests")).items;
  await secondAdmin.call("POST /change-requests/{id}/decisions", {
    params: { id },
    body: { decision: "approve" },
  });
  return { id };
}

/** One of each record that an admin makes, and the means to make again those that can be deleted. */
export async function makeSettings(
  account: TestAccount,
  { mark, secondAdmin, webhookUrl }: { mark: string; secondAdmin: ApiClient; webhookUrl: string },
) {
  const { admin } = account;
  const material = async (text: string) =>
    ({ kind: "material", id: (await admin.call("POST /materials", { body: { text } })).id }) as const;
  let made = 0;
  const make = {
    hold: async () =>
      admin.call("POST /holds", { body: { subject: await material(`${made++}`), reason: mark } }),
    channel: () =>
      admin.call("POST /notification-channels", {
        body: { kind: "webhook", name: `${mark} ${made++}`, url: webhookUrl },
      }),
    route: async () =>
      admin.call("POST /notification-routes", {
        body: { topic: "incident", channel: (await make.channel()).id },
      }),
  };
  const erasure = await admin.call("POST /erasures", {
    body: { subject: await material("Gone."), reason: mark },
  });
  return {
    make,
    params: {
      "change-requests": await makeChangeRequest(account, secondAdmin),
      erasures: { id: erasure.id },
      holds: { id: (await make.hold()).id },
      "notification-channels": { id: (await make.channel()).id },
      "notification-routes": { id: (await make.route()).id },
    },
  };
}
