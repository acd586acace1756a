import type { ChangeChallenge, ChangeProof } from "@/lib/contracts/passkey";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { challengeOf } from "@/lib/domain/passkey/challenge";
import type { SignedIn } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { databaseNow, type Transaction } from "../store/database";
import { acceptAssertion, requestOptions } from "./ask-passkey";
import { issueNonce, unlessIssued } from "./nonces";
import { provePerson } from "./prove-person";
import { findPasskeys, isUsable } from "./stored-passkeys";

/** Removing asks as much as adding, or a thief would first remove the passkeys that they lack. */
interface Change {
  person: SignedIn;
  /** Null when one is to be added. */
  removes: string | null;
}

/** A nonce shows that the person was proved, in this sign-in and for this change. Any change ends it. */
async function purposeOf(db: Transaction, { person, removes }: Change): Promise<object> {
  const { _count: sofar } = await db.passkey.aggregate({
    where: { personId: person.id },
    _count: { createdAt: true, removedAt: true },
  });
  return { sign_in: person.signInId, removes, sofar };
}

function challengeFor({ person, removes }: Change, nonce: string): string {
  const signed = { label: "obligo passkey change 1", person: person.id, removes, nonce };
  return challengeOf(signed);
}

export async function challengeChange(
  runtime: Runtime,
  change: Change,
  password: string | undefined,
): Promise<Result<ChangeChallenge>> {
  const { prisma } = runtime;
  const proved = await provePerson(runtime, change.person, password);
  if (!proved.ok) return proved;
  const nonce = issueNonce(runtime, await purposeOf(prisma, change), (await databaseNow(prisma)).getTime());
  const passkeys = await findPasskeys(prisma, change.person.id);
  return ok({ nonce, existing: requestOptions(runtime, passkeys, challengeFor(change, nonce)) });
}

/** The caller holds the lock of the person's passkeys. */
export async function unlessProved(
  runtime: Runtime,
  tx: Transaction,
  change: Change,
  { nonce, existing }: ChangeProof,
): Promise<Refused | undefined> {
  const personId = change.person.id;
  const refusal = unlessIssued(
    runtime,
    nonce,
    await purposeOf(tx, change),
    (await databaseNow(tx)).getTime(),
  );
  if (refusal) return refusal;
  if (existing) {
    const challenge = challengeFor(change, nonce);
    const accepted = await acceptAssertion(runtime, tx, existing, { personId, challenge });
    return accepted.ok ? undefined : accepted;
  }
  if (!(await findPasskeys(tx, personId)).some((each) => isUsable(runtime, each))) return undefined;
  return refuse(
    "passkey-required",
    "Confirm this with a passkey that you already have. If you have lost them all, ask an admin to remove them.",
  );
}
