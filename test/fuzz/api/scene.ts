import { onTestFinished } from "vitest";
import { KEY_KINDS, type KeyKind } from "@/lib/contracts/access";
import { createLog } from "@/lib/server/runtime/log";
import { startApi, type TestApi } from "@/test/api";
import { apiClient, type Headers } from "@/test/api-client";
import { LOOPBACK_WEBHOOKS, startReceiver } from "@/test/receivers";
import { OWNER } from "@/test/sign-in";
import { confineSockets } from "./confine";
import { CONFIG } from "./fresh-records";
import { Memory } from "./memory";
import { describedBy, type Description } from "./operations";

export interface Scene extends Pick<TestApi, "url" | "runtime" | "stop"> {
  description: Description;
  /** The one address that a channel may be given. */
  receiver: string;
  owner: Headers;
  keys: { name: string; kind: KeyKind; headers: Headers }[];
  memory: Memory;
  /** What the server has logged as an error, also in its chores. */
  errors: string[];
}

let description: Description | undefined;

/** A server of its own with the sample account, and a key for each of that account's agents and observers. */
export async function openScene(): Promise<Scene> {
  const errors: string[] = [];
  const receiver = await startReceiver();
  const log = createLog("error", { write: (line) => errors.push(line) });
  const api = await startApi({ env: LOOPBACK_WEBHOOKS, log });
  const release = confineSockets([api.url, api.databaseUrl, receiver.url], (fault) => errors.push(fault));
  async function stop(): Promise<void> {
    await api.stop();
    receiver.stop();
    release();
  }
  onTestFinished(stop);

  const owner = await api.signIn(OWNER);
  const { id: account } = await apiClient(api.url, owner).call("POST /accounts/sample");
  const admin = apiClient(api.url, owner, account);
  await admin.call("PUT /config", { document: JSON.stringify(CONFIG) });
  const spared = [(await admin.call("GET /me")).id];
  const keys = [];
  const sample = (await admin.call("GET /keys")).items;
  for (const { name, kind } of [
    ...sample,
    ...KEY_KINDS.slice(2).map((each) => ({ name: each, kind: each })),
  ]) {
    const { id, key } = await admin.call("POST /keys", { body: { name, kind } });
    spared.push(id);
    keys.push({ name, kind, headers: { authorization: `Bearer ${key}` } });
  }
  description ??= await describedBy(api.url);
  return {
    ...api,
    stop,
    description,
    receiver: receiver.url,
    owner,
    keys,
    memory: new Memory(spared),
    errors,
  };
}
