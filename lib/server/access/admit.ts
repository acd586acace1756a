import { describeHolders, keyPermits, rolesPermit, type Permission } from "@/lib/contracts/access";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Caller, Member, Standing } from "./caller";

export function lapsed(caller: Caller): Refused {
  return caller.kind === "key"
    ? refuse("unauthenticated", "This key has been revoked. Ask an admin for a new one.")
    : refuse("unauthenticated", "This sign-in has ended. Sign in again.");
}

export function notFound(noun: string): Refused {
  return refuse("not-found", `There is no such ${noun}, or it is not yours to see.`);
}

interface Request {
  account: string;
  permission: Permission;
  /** What is said not to exist when the caller is outside the account. */
  noun: string;
}

/** The one place that decides access to an account. */
export function admit(caller: Caller, standing: Standing | null, request: Request): Result<Member> {
  const { account, permission, noun } = request;
  if (!standing) return lapsed(caller);
  if ((caller.account ?? account) !== account) return notFound(noun);
  if (caller.kind === "person" && standing.roles === null) return notFound(noun);

  const roles = standing.roles ?? [];
  const permitted =
    caller.kind === "key" ? keyPermits(caller.keyKind, permission) : rolesPermit(roles, permission);
  if (!permitted) return refuse("forbidden", `This needs ${describeHolders(permission)}.`);

  const kind = caller.kind === "key" ? caller.keyKind : "person";
  const party = { kind, id: standing.id, name: standing.name } as const;
  return ok({
    account,
    permission,
    caller,
    party,
    owner: standing.owner,
    roles,
    groups: standing.groups ?? [],
  });
}
