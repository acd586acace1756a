import type { Bundle } from "@/lib/contracts/bundle";
import type { IntendedDecision } from "@/lib/contracts/passkey";
import type { PasskeyAnswer } from "@/lib/contracts/passkey-assertion";
import type { Server } from "./account";
import type { TestApi } from "./api";
import type { ApiClient } from "./api-client";
import { newAuthenticator, type Authenticator, type Faults } from "./authenticator";
import type { Login } from "./sign-in";

type Holder = ApiClient & { login: Login };

export const passkeyOrigin = ({ url }: Server) => url.replace("127.0.0.1", "localhost");

export const beginRegistration = (person: Holder) =>
  person.call("POST /me/passkeys/challenges", { body: { password: person.login.password } });

/** Registers a new authenticator, and gives it with its passkey's id. */
export async function addPasskey(
  server: Server,
  person: Holder,
  more: { existing?: Authenticator; counts?: boolean } = {},
) {
  const device = newAuthenticator(passkeyOrigin(server), more);
  const { nonce, existing, creation } = await beginRegistration(person);
  const { id } = await person.call("POST /me/passkeys", {
    body: {
      name: "Laptop",
      nonce,
      existing: existing ? more.existing?.get(existing) : undefined,
      credential: device.create(creation),
    },
  });
  return { id, ...device };
}

/** The device's answer for an approval of the action, or for whatever else is `intended`. */
export async function answerFor(
  person: ApiClient,
  device: Authenticator,
  { id, binding }: Bundle,
  { intended, faults }: { intended?: IntendedDecision; faults?: Faults } = {},
): Promise<PasskeyAnswer> {
  const { nonce, options } = await person.call("POST /actions/{id}/passkey-challenges", {
    params: { id },
    body: intended ?? { decision: "approve", binding },
  });
  return { nonce, ...device.get(options, faults) };
}

export const approveWith = (
  person: ApiClient,
  { id, binding }: Bundle,
  passkey: PasskeyAnswer,
  expires_in?: string,
) =>
  person.send("POST /actions/{id}/decisions", {
    params: { id },
    body: { decision: "approve", binding, expires_in, passkey },
  });

/** The account's events about passkeys, oldest first. */
export async function passkeyEvents({ runtime }: TestApi, accountId: string) {
  const rows = await runtime.prisma.accountEvent.findMany({
    where: { accountId, type: { startsWith: "passkey." } },
    orderBy: { seq: "asc" },
  });
  return rows.map(({ type, at, by, data }) => ({ type, at: at.toISOString(), by, data: JSON.parse(data) }));
}
