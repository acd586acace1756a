import type { Person } from "@/lib/contracts/person";
import type { Person as PersonRow } from "../store/prisma/client";
import type { Holdings } from "./set-membership";

export function toPerson({ id, email, name, owner, passwordHash }: PersonRow, holdings: Holdings): Person {
  return { id, email, name, owner, ...holdings, invited: passwordHash === null };
}
