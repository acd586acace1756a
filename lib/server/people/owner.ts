import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import { newId } from "../store/ids";
import type { Person } from "../store/prisma/client";

export function findOwner(runtime: Runtime): Promise<Person | null> {
  return runtime.prisma.person.findFirst({ where: { owner: true } });
}

/** Gives null if there is an owner already. A unique index settles a race between processes. */
export async function insertOwner(
  db: Transaction,
  fields: { email: string; name: string; passwordHash: string | null },
): Promise<Person | null> {
  const data = { id: newId("per"), owner: true, ...fields };
  const [owner = null] = await db.person.createManyAndReturn({ data, skipDuplicates: true });
  return owner;
}
