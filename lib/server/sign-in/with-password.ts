import { Email } from "@/lib/contracts/person";
import { ok, type Refused, type Result } from "@/lib/contracts/result";
import type { PasswordTry } from "@/lib/contracts/sign-in";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import type { Person } from "../store/prisma/client";
import { verifyPassword } from "./passwords";
import { pruneExpired } from "./prune-expired";
import { refusePasswords } from "./refuse-passwords";
import { clearEmailFailures, findLimit, lockScope, recordFailure, scopesOf } from "./sign-in-limit";

interface Outcomes<Value> {
  wrong: Refused;
  /** Runs while the password cannot change. */
  right: (tx: Transaction, person: Person) => Promise<Value>;
}

/**
 * Checks a password under the sign-in limit. The limit is checked again under a lock after the slow hash, and
 * only then is the verdict told. So however many tries run at once, no more than the limit learn anything,
 * and a right password is never counted, even for a moment.
 */
export async function withPassword<Value>(
  runtime: Runtime,
  attempt: PasswordTry,
  outcomes: Outcomes<Value>,
): Promise<Result<Value>> {
  const off = refusePasswords(runtime);
  if (off) return off;
  const { prisma } = runtime;
  const email = Email.safeParse(attempt.email).data ?? "";
  const scopes = scopesOf({ ...attempt, email });
  const limited = await findLimit(prisma, scopes);
  if (limited) return limited;

  const checked = await prisma.person.findUnique({ where: { email } });
  const matches = await verifyPassword(checked?.passwordHash ?? null, attempt.password);
  if (!matches.ok) return matches;
  await pruneExpired(runtime);

  // The verdict is wrapped, because a bare refusal would roll the recorded failure back.
  const verdict = await transact<Result<Value>>(runtime, async (tx) => {
    for (const scope of scopes) await lockScope(tx, scope);
    const limitedSince = await findLimit(tx, scopes);
    if (limitedSince) return limitedSince;

    const person = await tx.person.findUnique({ where: { email } });
    if (!person || !matches.value || person.passwordHash !== checked?.passwordHash) {
      await recordFailure(tx, scopes);
      return ok(outcomes.wrong);
    }
    await clearEmailFailures(tx, email);
    return ok(ok(await outcomes.right(tx, person)));
  });
  return verdict.ok ? verdict.value : verdict;
}
