import { LIMITS } from "@/lib/contracts/limits";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import { newSecret } from "../store/ids";

/** Signs a person in without asking for their password, and gives the sign-in's id. */
export async function openSignIn(
  runtime: Runtime,
  personId: string,
  db: Transaction = runtime.prisma,
): Promise<string> {
  const id = newSecret();
  await db.$executeRaw`
    INSERT INTO sign_ins (id, person_id, expires_at)
    VALUES (${id}, ${personId}, now() + ${LIMITS.signInMs} * interval '1 millisecond')`;
  return id;
}
