import type { Person } from "@/lib/contracts/person";
import type { Holdings } from "@/lib/domain/account/holdings";
import type { Person as PersonRow } from "../store/prisma/client";

export function toPerson(person: PersonRow, holdings: Holdings): Person {
  const { id, email, name, owner, passwordHash, subject } = person;
  const linked = subject !== null;
  return { id, email, name, owner, ...holdings, invited: passwordHash === null && !linked, linked };
}
