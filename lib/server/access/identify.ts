import { decode } from "next-auth/jwt";
import { z } from "zod";
import { KEY_KINDS } from "@/lib/contracts/access";
import type { Runtime } from "../runtime/runtime";
import { hashSecret } from "../store/ids";
import type { KeyCaller } from "./caller";

const KeyKind = z.enum(KEY_KINDS);

export async function identifyKey(runtime: Runtime, secret: string): Promise<KeyCaller | null> {
  const secretHash = hashSecret(secret);
  const known = runtime.caches.keys.get(secretHash);
  if (known) return known;

  const key = await runtime.prisma.key.findUnique({ where: { secretHash } });
  if (!key) return null;
  const { id, accountId: account, name, actsForId: actsFor } = key;
  const caller: KeyCaller = { kind: "key", id, account, name, keyKind: KeyKind.parse(key.kind), actsFor };
  runtime.caches.keys.set(secretHash, caller);
  return caller;
}

/** Browsers share cookies between the ports of a host, so the name tells two servers on one host apart. */
export function sessionCookieName(publicUrl: string): string {
  const { protocol, port } = new URL(publicUrl);
  return `${protocol === "https:" ? "__Host-" : ""}obligo${port && `-${port}`}.session-token`;
}

/** The id of the sign-in that a next-auth session token carries as its `sub`. */
export async function identifySignIn(runtime: Runtime, token: string): Promise<string | null> {
  const known = runtime.caches.signIns.get(token);
  if (known) return known;

  const claims = await decode({ token, secret: runtime.secret }).catch(() => null);
  if (!claims?.sub) return null;
  runtime.caches.signIns.set(token, claims.sub);
  return claims.sub;
}
