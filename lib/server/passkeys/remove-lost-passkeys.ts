import type { Party } from "@/lib/contracts/fields";
import type { PasskeyList } from "@/lib/contracts/passkey";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { readmit } from "../access/readmit";
import { findPerson } from "../people/find-person";
import { refuseLinkMaker } from "../people/password-links";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { removeAndRecord } from "./record-passkeys";
import { findPasskeys, lockPasskeys, toPasskey } from "./stored-passkeys";

const COMMAND = "obligo reset-password --remove-passkeys";

async function removeAll(
  runtime: Runtime,
  tx: Transaction,
  personId: string,
  by: Party,
): Promise<Result<PasskeyList>> {
  await lockPasskeys(tx, personId);
  const passkeys = await findPasskeys(tx, personId);
  await removeAndRecord(tx, passkeys, by);
  return ok({ items: passkeys.map((each) => toPasskey(runtime, each)) });
}

/** Passkeys guard all of a person's accounts, so this takes the authority that resetting their password does. */
async function refuseRemover(tx: Transaction, member: Member, id: string): Promise<Refused | null> {
  const admitted = await readmit(tx, member);
  if (!admitted.ok) return admitted;
  const found = await findPerson(tx, member.account, id);
  if (!found.ok) return found;
  const { party } = member;
  const { person } = found.value;
  if (person.owner)
    return refuse("forbidden", `The owner’s lost passkeys are removed on the server, with \`${COMMAND}\`.`);
  if (person.id === party.id) return refuse("forbidden", "Another admin must remove your lost passkeys.");
  if (!(await refuseLinkMaker(tx, party.id, person))) return null;
  return refuse(
    "forbidden",
    `${person.name} also belongs to an account of which you are not an admin. Ask the owner.`,
  );
}

export function removeLostPasskeys(
  runtime: Runtime,
  member: Member,
  id: string,
): Promise<Result<PasskeyList>> {
  return transact(runtime, async (tx) => {
    const removed = (await refuseRemover(tx, member, id)) ?? (await removeAll(runtime, tx, id, member.party));
    // Again, now that the fences of the person's accounts are held. A refusal rolls the removal back.
    return removed.ok ? ((await refuseRemover(tx, member, id)) ?? removed) : removed;
  });
}

/** For whoever can reach the database. It has no route. The email is one that is known. */
export function removePasskeysByEmail(runtime: Runtime, email: string): Promise<Result<PasskeyList>> {
  return transact(runtime, async (tx) => {
    const { id } = await tx.person.findUniqueOrThrow({ where: { email } });
    return removeAll(runtime, tx, id, { kind: "system", id: null, name: COMMAND });
  });
}
