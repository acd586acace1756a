import { LIMITS } from "@/lib/contracts/limits";
import type { PasswordLink } from "@/lib/contracts/person";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { refusePasswordFor } from "../sign-in/refuse-passwords";
import type { Transaction } from "../store/database";
import { hashSecret, newSecret } from "../store/ids";
import type { Person } from "../store/prisma/client";

/** Whoever holds a person's link can become them, so its maker must gain nothing by that. */
export async function refuseLinkMaker(
  db: Transaction,
  makerId: string,
  person: Person,
): Promise<Refused | null> {
  const maker = await db.person.findUniqueOrThrow({ where: { id: makerId } });
  if (maker.owner) return null;
  if (person.owner)
    return refuse("forbidden", "The owner's password is reset on the server, with `obligo reset-password`.");

  const administered = { memberships: { some: { personId: makerId, roles: { has: "admin" } } } };
  const beyond = await db.membership.findFirst({
    where: { personId: person.id, NOT: { account: administered } },
  });
  if (!beyond) return null;
  return refuse(
    "forbidden",
    `${person.name} also belongs to an account of which you are not an admin. Ask the owner for the link.`,
  );
}

export async function insertLink(
  db: Transaction,
  publicUrl: string,
  { person, madeBy }: { person: Person; madeBy: string | null },
): Promise<PasswordLink> {
  const token = newSecret();
  const lifeMs = person.passwordHash === null ? LIMITS.invitationMs : LIMITS.resetLinkMs;
  const [link] = await db.$queryRaw<[{ expires_at: Date }]>`
    INSERT INTO password_links (token_hash, person_id, made_by, expires_at)
    VALUES (${hashSecret(token)}, ${person.id}, ${madeBy}, now() + ${lifeMs} * interval '1 millisecond')
    RETURNING expires_at`;
  // Browsers send no fragment, so the token stays out of access logs and Referer headers.
  return { url: `${publicUrl}/password#${token}`, expires_at: link.expires_at.toISOString() };
}

/** The maker's authority is checked again here, since the person may have joined another account since. */
export async function findLinkHolder(db: Transaction, token: string): Promise<Result<Person>> {
  const [link] = await db.$queryRaw<{ person_id: string; made_by: string | null }[]>`
    SELECT person_id, made_by FROM password_links
    WHERE token_hash = ${hashSecret(token)} AND expires_at > clock_timestamp()`;
  if (!link)
    return refuse(
      "not-found",
      "This link has been used, has expired or was replaced, or part of it is missing. Ask an admin for a new one.",
    );

  const person = await db.person.findUniqueOrThrow({ where: { id: link.person_id } });
  const linked = refusePasswordFor(person);
  if (linked) return linked;
  if (link.made_by === null || !(await refuseLinkMaker(db, link.made_by, person))) return ok(person);
  return refuse(
    "forbidden",
    "Whoever made this link is not an admin of every account that you now belong to. Ask the owner for a new one.",
  );
}
