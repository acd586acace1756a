import { LIMITS } from "@/lib/contracts/limits";
import type { Runtime } from "../runtime/runtime";

/**
 * Deletes sign-ins, links and failures that no longer count. Every read checks the time itself, so this only
 * saves space. It skips locked rows, and so can never deadlock with a change of password.
 */
export async function pruneExpired({ prisma }: Runtime): Promise<void> {
  await prisma.$executeRaw`
    WITH ended AS (
      DELETE FROM sign_ins WHERE id IN (
        SELECT id FROM sign_ins WHERE expires_at <= now() FOR UPDATE SKIP LOCKED)
    ), lapsed AS (
      DELETE FROM password_links WHERE token_hash IN (
        SELECT token_hash FROM password_links WHERE expires_at <= now() FOR UPDATE SKIP LOCKED)
    )
    DELETE FROM sign_in_failures WHERE id IN (
      SELECT id FROM sign_in_failures WHERE at <= now() - ${LIMITS.failureWindowMs} * interval '1 millisecond'
      FOR UPDATE SKIP LOCKED)`;
}
