import { LIMITS } from "@/lib/contracts/limits";
import { refuse, type Refused } from "@/lib/contracts/result";
import type { PasswordTry } from "@/lib/contracts/sign-in";
import { counted } from "@/lib/domain/text/phrases";
import type { Transaction } from "../store/database";
import { hashSecret } from "../store/ids";
import { networkOf } from "./network-of";

/** What failures count against. */
export interface Scope {
  name: string;
  limit: number;
  description: string;
}

const ADDRESS_PREFIX = "address:";
const WINDOW_SECONDS = LIMITS.failureWindowMs / 1000;

/** Hashed, because people sometimes type their password where the email goes. */
export function emailScope(email: string): Scope {
  return {
    name: `email:${hashSecret(email)}`,
    limit: LIMITS.failuresPerEmail,
    description: "for this email",
  };
}

function addressScope(address: string): Scope {
  const name = ADDRESS_PREFIX + networkOf(address);
  return { name, limit: LIMITS.failuresPerAddress, description: "from your network" };
}

/** The email comes first, which is the order in which scopes are locked. */
export function scopesOf({ email, address }: PasswordTry): Scope[] {
  return address === null ? [emailScope(email)] : [emailScope(email), addressScope(address)];
}

export async function lockScope(tx: Transaction, scope: Pick<Scope, "name">): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('sign-in'), hashtext(${scope.name}))`;
}

/** A scope opens again when the oldest of its last `limit` failures leaves the window. */
async function secondsUntilOpen(db: Transaction, { name, limit }: Scope): Promise<number> {
  const [failure] = await db.$queryRaw<{ seconds: number }[]>`
    SELECT ceil(extract(epoch FROM at - clock_timestamp()) + ${WINDOW_SECONDS})::int AS seconds
    FROM sign_in_failures WHERE scope = ${name} ORDER BY at DESC OFFSET ${limit - 1} LIMIT 1`;
  return Math.min(failure?.seconds ?? 0, WINDOW_SECONDS);
}

export async function findLimit(db: Transaction, scopes: Scope[]): Promise<Refused | null> {
  let longest = { seconds: 0, description: "" };
  for (const scope of scopes) {
    const seconds = await secondsUntilOpen(db, scope);
    if (seconds > longest.seconds) longest = { seconds, description: scope.description };
  }
  if (longest.seconds === 0) return null;
  const wait = counted(Math.ceil(longest.seconds / 60), "minute");
  return refuse("rate-limited", `Too many wrong passwords ${longest.description}. Try again in ${wait}.`, {
    retryAfterSeconds: longest.seconds,
  });
}

export async function recordFailure(tx: Transaction, scopes: Scope[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO sign_in_failures (scope, at)
    SELECT unnest(${scopes.map((scope) => scope.name)}::text[]), clock_timestamp()`;
}

export async function clearEmailFailures(db: Transaction, email: string): Promise<void> {
  await db.signInFailure.deleteMany({ where: { scope: emailScope(email).name } });
}

export async function clearAddressFailures(db: Transaction): Promise<void> {
  await db.signInFailure.deleteMany({ where: { scope: { startsWith: ADDRESS_PREFIX } } });
}
