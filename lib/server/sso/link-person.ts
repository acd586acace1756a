import type { Claimed } from "@/lib/domain/sso/read-claims";
import { findPasskeys, lockPasskeys, type PasskeyRow } from "../passkeys/stored-passkeys";
import { nameFromEmail } from "../people/name-from-email";
import { emailScope, lockScope } from "../sign-in/sign-in-limit";
import type { Transaction } from "../store/database";
import { hashSecret, newId } from "../store/ids";
import type { Person } from "../store/prisma/client";

export interface Identity {
  issuer: string;
  subject: string;
}

export type Match =
  | { kind: "linked"; person: Person }
  | { kind: "by-email"; person: Person }
  | { kind: "new"; person: Pick<Person, "id" | "email" | "name" | "owner"> };

export function lockIdentity(tx: Transaction, { issuer, subject }: Identity): Promise<void> {
  return lockScope(tx, { name: `subject:${hashSecret(`${issuer} ${subject}`)}` });
}

/** Finds whom the provider means. Until the transaction ends, nobody signs in with or sets a password of theirs. */
export async function matchPerson(
  tx: Transaction,
  identity: Identity,
  { email, name }: Claimed,
): Promise<Match | "unverified-email" | "email-taken"> {
  await lockIdentity(tx, identity);
  const linked = await tx.person.findUnique({ where: { issuer_subject: identity } });
  if (linked) return { kind: "linked", person: linked };
  // Even a new person needs one, or any account that later adds that email would be adding them.
  if (email === null) return "unverified-email";

  await lockScope(tx, emailScope(email));
  const person = await tx.person.findUnique({ where: { email } });
  if (person) return person.subject === null ? { kind: "by-email", person } : "email-taken";
  return {
    kind: "new",
    person: { id: newId("per"), email, name: name ?? nameFromEmail(email), owner: false },
  };
}

/**
 * Obligo never verified the email, so whoever chose this person's password or name may have been someone
 * else. None of that outlasts the link. Only the server's operator can have set the owner's.
 */
async function takeOver(tx: Transaction, person: Person, name: string | null): Promise<void> {
  if (person.owner) return;
  await tx.person.update({
    where: { id: person.id },
    data: { passwordHash: null, name: name ?? person.name },
  });
  await tx.signIn.deleteMany({ where: { personId: person.id } });
  await tx.passwordLink.deleteMany({ where: { personId: person.id } });
}

/** Whoever had the password could register these. Call it before taking any account's fence. */
export async function findDoubtfulPasskeys(tx: Transaction, { kind, person }: Match): Promise<PasskeyRow[]> {
  if (kind !== "by-email" || person.owner) return [];
  await lockPasskeys(tx, person.id);
  return findPasskeys(tx, person.id);
}

/** The owner's stays, since their password goes with it. */
async function followEmail(tx: Transaction, person: Person, email: string | null): Promise<void> {
  if (email === null || person.owner || (await tx.person.findUnique({ where: { email } }))) return;
  await tx.person.update({ where: { id: person.id }, data: { email } });
}

/** Stores the link, and what the provider said this time. */
export async function linkPerson(
  tx: Transaction,
  match: Match,
  { issuer, subject, email, name, groups }: Identity & Claimed,
): Promise<void> {
  switch (match.kind) {
    case "new":
      await tx.person.create({ data: match.person });
      break;
    case "by-email":
      await takeOver(tx, match.person, name);
      break;
    case "linked":
      await followEmail(tx, match.person, email);
  }
  await tx.person.update({
    where: { id: match.person.id },
    data: { issuer, subject, providerGroups: groups },
  });
}
