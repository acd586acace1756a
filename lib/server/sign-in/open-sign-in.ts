import { LIMITS } from "@/lib/contracts/limits";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import { newSecret } from "../store/ids";

/** Signs a person in without asking for their password, and gives the sign-in's id. `issuer` is who vouched for them. */
export async function openSignIn(
  runtime: Runtime,
  personId: string,
  { db = runtime.prisma, issuer = null }: { db?: Transaction; issuer?: string | null } = {},
): Promise<string> {
  const id = newSecret();
  const lifeMs = issuer === null ? LIMITS.signInMs : LIMITS.signOnMs;
  await db.$executeRaw`
    INSERT INTO sign_ins (id, person_id, issuer, expires_at)
    VALUES (${id}, ${personId}, ${issuer}, now() + ${lifeMs} * interval '1 millisecond')`;
  return id;
}
