// Commands use up what they succeed on, so these routes get a new record, in the status that they need, each time.
import { parse } from "yaml";
import type { JsonObject } from "@/lib/contracts/json";
import type { RouteName } from "@/lib/contracts/routes";
import { SAMPLE_CONFIG } from "@/lib/server/sample/sample-config";
import { unique } from "@/test/account";
import { apiClient } from "@/test/api-client";
import { newAuthenticator } from "@/test/authenticator";
import { passkeyOrigin } from "@/test/passkeys";
import { OWNER } from "@/test/sign-in";
import type { Scene } from "./scene";

type Fresh = (scene: Scene) => Promise<JsonObject>;

const sample = parse(SAMPLE_CONFIG);
export const CONFIG = {
  ...sample,
  operations: {
    ...sample.operations,
    checked: { secret: ["pin"], checks: [{ id: "sound", verifier: "address-service", waivable: true }] },
  },
  rules: [...sample.rules, { id: "allowed", operation: "allowed", effect: "allow" }],
};

async function post(
  { url, owner, keys }: Scene,
  by: string,
  path: string,
  body: object,
): Promise<JsonObject> {
  const caller = apiClient(url, keys.find(({ name }) => name === by)?.headers ?? owner);
  return (await caller.raw("POST", path, JSON.stringify(body))).body;
}

/** An action of this operation, after these commands. */
const action =
  (operation: string, commands: Record<string, object> = {}): Fresh =>
  async (scene) => {
    const proposed_action = { operation, target: unique(), payload: { pin: "4711-0815" } };
    let bundle = await post(scene, "support-bot", "/actions", { request_id: unique(), proposed_action });
    for (const [command, body] of Object.entries(commands)) {
      const given = { attempt: "one", ...(command === "start" && proposed_action), ...body };
      bundle = await post(scene, "support-bot", `/actions/${bundle.id as string}/${command}`, given);
    }
    return { ...bundle, ...proposed_action, attempt: "one", check: "sound", obligation: "check:sound" };
  };

const passwordLink: Fresh = async (scene) => {
  const person = { email: `${unique()}@example.com`, name: "A reviewer", roles: ["reviewer"] };
  const { id } = await post(scene, "owner", "/people", person);
  const link = await post(scene, "owner", `/people/${id as string}/password-links`, {});
  return { token: /[\w-]{43}/.exec(JSON.stringify(link))?.[0] ?? null };
};

export const FRESH_RECORDS: Partial<Record<RouteName, Fresh>> = {
  "POST /actions/{id}/decisions": action("held"),
  "POST /actions/{id}/revocations": action("held"),
  "POST /actions/{id}/cancel": action("held"),
  "POST /actions/{id}/passkey-challenges": action("held"),
  "POST /actions/{id}/waivers": action("checked"),
  "POST /actions/{id}/verdicts": action("checked"),
  "POST /actions/{id}/reveals": action("checked"),
  "POST /actions/{id}/start": action("allowed"),
  "POST /actions/{id}/outcome": action("allowed", { start: {} }),
  "POST /actions/{id}/resolutions": action("allowed", { start: {}, outcome: { result: "unknown" } }),
  "POST /password-links/inspect": passwordLink,
  "POST /password-links/redeem": passwordLink,
  async "POST /me/passkeys"(scene) {
    const body = { password: OWNER.password };
    const { nonce, creation } = await apiClient(scene.url, scene.owner).call("POST /me/passkeys/challenges", {
      body,
    });
    return { nonce, credential: newAuthenticator(passkeyOrigin(scene)).create(creation) };
  },
};
