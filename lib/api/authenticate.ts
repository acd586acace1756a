import { getCookie } from "hono/cookie";
import { Slug } from "@/lib/contracts/fields";
import { mapResult, ok, refuse, type Result } from "@/lib/contracts/result";
import type { RouteName } from "@/lib/contracts/routes";
import type { Access } from "@/lib/contracts/routes/route";
import { notFound } from "@/lib/server/access/admit";
import type { Caller } from "@/lib/server/access/caller";
import { enterAccount, verifyCaller } from "@/lib/server/access/enter-account";
import { identifyKey, identifySignIn, sessionCookieName } from "@/lib/server/access/identify";
import type { Runtime } from "@/lib/server/runtime/runtime";
import type { ApiContext } from "./api-context";
import type { Identity } from "./handler";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

function isOwnOrigin(origin: string | undefined, publicUrl: string): boolean {
  if (origin === publicUrl) return true;
  const { protocol, hostname, port } = new URL(publicUrl);
  if (!LOOPBACK_HOSTS.includes(hostname)) return false;
  return LOOPBACK_HOSTS.some((host) => origin === `${protocol}//${host}${port && `:${port}`}`);
}

export function bearerToken(authorization = ""): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

async function byKey(
  runtime: Runtime,
  authorization: string,
  account: string | undefined,
): Promise<Result<Caller>> {
  const secret = bearerToken(authorization);
  const key = secret === undefined ? null : await identifyKey(runtime, secret);
  if (!key)
    return refuse(
      "unauthenticated",
      "This key is not known here. Send it whole, as Authorization: Bearer KEY.",
    );
  return (account ?? key.account) === key.account ? ok(key) : notFound("account");
}

async function byCookie(
  runtime: Runtime,
  c: ApiContext,
  account: string | undefined,
): Promise<Result<Caller>> {
  const token = getCookie(c, sessionCookieName(runtime.publicUrl));
  const signInId = token === undefined ? null : await identifySignIn(runtime, token);
  if (signInId === null)
    return refuse("unauthenticated", "Sign in, or send a key as Authorization: Bearer KEY.");

  const reads = c.req.method === "GET" || c.req.method === "HEAD";
  if (!reads && !isOwnOrigin(c.req.header("origin"), runtime.publicUrl)) {
    const detail = `A person's change must come from ${runtime.publicUrl}. Open Obligo there, or set OBLIGO_URL to the address in use.`;
    return refuse("forbidden", detail);
  }
  if (account !== undefined && !Slug.safeParse(account).success) return notFound("account");
  return ok({ kind: "person", signInId, account });
}

function identify(runtime: Runtime, c: ApiContext): Promise<Result<Caller>> {
  const authorization = c.req.header("authorization");
  const account = c.req.query("account");
  // A proxy in front may ask browsers for a password of its own, which is no business of Obligo's.
  if (authorization === undefined || /^Basic /i.test(authorization)) return byCookie(runtime, c, account);
  return byKey(runtime, authorization, account);
}

async function admitPerson(
  runtime: Runtime,
  caller: Caller,
  to: "person" | "owner",
): Promise<Result<Identity>> {
  const standing = await verifyCaller(runtime, caller);
  if (!standing.ok) return standing;
  const { id, name, owner } = standing.value;
  if (caller.kind !== "person") return refuse("forbidden", "This needs a signed-in person, not a key.");
  if (to === "owner" && !owner) return refuse("forbidden", "Only the owner can do this.");
  return ok({ person: { id, name, owner, signInId: caller.signInId } });
}

export async function authenticate(
  runtime: Runtime,
  c: ApiContext,
  route: RouteName,
  access: Access,
): Promise<Result<Identity>> {
  if (access.to === "anyone") return ok({});
  const identified = await identify(runtime, c);
  if (!identified.ok) return identified;
  const caller = identified.value;
  if (caller.kind === "key") {
    c.set("keyId", caller.id);
    const limited = await runtime.limitKey(caller, route);
    if (limited) return limited;
  }

  switch (access.to) {
    case "record":
      return ok({ caller });
    case "caller":
      return mapResult(await verifyCaller(runtime, caller), () => ({ caller }));
    case "account":
      return mapResult(await enterAccount(runtime, caller, access.permission), (member) => ({ member }));
    case "person":
    case "owner":
      return admitPerson(runtime, caller, access.to);
  }
}
