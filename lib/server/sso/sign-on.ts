import { z } from "zod";
import { ok, type Result } from "@/lib/contracts/result";
import type { ProviderClaims, SignOnOutcome } from "@/lib/contracts/sign-in";
import { readClaims, type Claimed } from "@/lib/domain/sso/read-claims";
import { removeAndRecord } from "../passkeys/record-passkeys";
import { lockAccounts } from "../people/lock-accounts";
import type { Runtime } from "../runtime/runtime";
import { openSignIn } from "../sign-in/open-sign-in";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { followMappings } from "./follow-mappings";
import { findDoubtfulPasskeys, linkPerson, matchPerson, type Identity } from "./link-person";
import { makeMove } from "./moves";
import { findAccountsOf } from "./stored-mapping";

const SIGN_ON = { kind: "system", id: null, name: "Single sign-on" } as const;

/** OpenID Connect allows 255 characters. */
const Subject = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u);

async function enter(
  runtime: Runtime,
  tx: Transaction,
  { identity, claimed }: { identity: Identity; claimed: Claimed },
): Promise<{ outcome: SignOnOutcome; accounts: string[] }> {
  const match = await matchPerson(tx, identity, claimed);
  if (typeof match === "string") return { outcome: { failure: match }, accounts: [] };
  const { id, owner } = match.person;
  const { groups, groupsFault } = claimed;

  const passkeys = await findDoubtfulPasskeys(tx, match);

  // Every fence comes before any write, since whoever holds one may be waiting for this person's row.
  const accounts = [
    ...(await findAccountsOf(tx, id, groups)),
    ...passkeys.flatMap((each) => each.recordedIn),
  ];
  const writers = await lockAccounts(tx, accounts, SIGN_ON);
  const { moves, barred } = await followMappings(runtime, writers, { id, owner, groups });
  const admitted = owner || moves.some(({ to }) => to.roles.length > 0);
  const refused: SignOnOutcome = { failure: barred ? "removed" : (groupsFault ?? "not-admitted") };
  // A first try that is refused leaves no trace. A later one still takes away what the provider no longer gives.
  if (!admitted && match.kind !== "linked") return { outcome: refused, accounts: [] };

  await removeAndRecord(tx, passkeys, SIGN_ON);
  await linkPerson(tx, match, { ...identity, ...claimed });
  for (const move of moves) {
    const isMember = move.from.roles.length > 0 || move.to.roles.length > 0;
    if (match.kind !== "linked" && isMember) await move.writer.record({ type: "sign-on.linked", person: id });
    await makeMove(move);
  }
  if (!admitted) return { outcome: refused, accounts };
  return {
    outcome: { signInId: await openSignIn(runtime, id, { db: tx, issuer: identity.issuer }) },
    accounts,
  };
}

/** Takes the claims of an ID token whose signature, audience, expiry and nonce have been checked. */
export async function signOn(runtime: Runtime, claims: ProviderClaims): Promise<Result<SignOnOutcome>> {
  const { provider } = runtime.settings.signIn;
  const { iss, sub } = claims.idToken;
  // next-auth holds a token only to the issuer that the discovery document names.
  if (!provider || iss !== provider.issuer) {
    runtime.log.warn({ expected: provider?.issuer, issuer: iss }, "An ID token names another issuer");
    return ok({ failure: "wrong-issuer" });
  }
  const subject = Subject.safeParse(sub).data;
  if (subject === undefined) return ok({ failure: "bad-token" });

  const identity = { issuer: provider.issuer, subject };
  const claimed = readClaims(claims, provider);
  const entered = await transact(runtime, async (tx) => ok(await enter(runtime, tx, { identity, claimed })));
  if (!entered.ok) return entered;
  const { outcome, accounts } = entered.value;
  for (const account of accounts) runtime.wakeups.accountChanged(account);

  const seen = { subject, groupsFault: claimed.groupsFault };
  if (claimed.groupsFault && accounts.length > 0)
    runtime.log.warn(
      { ...seen, accounts },
      "The provider gave no readable groups, so this person has lost whatever a mapping gave them. Check OBLIGO_OIDC_SCOPES and OBLIGO_OIDC_GROUPS_CLAIM",
    );
  if ("failure" in outcome) runtime.log.warn({ ...seen, ...outcome }, "A sign-on was refused");
  else runtime.log.info(seen, "Someone signed on");
  return ok(outcome);
}
