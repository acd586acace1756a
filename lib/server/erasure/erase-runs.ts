import { Prisma } from "../store/prisma/client";
import type { Batch } from "./batch";
import { eraseVerdicts } from "./erase-traces";

/** The answers, and what was worked out from any run that has now lost an answer or a call. */
export async function eraseRuns({ tx, account }: Batch, actions: string[], answers: string[]): Promise<void> {
  if (actions.length + answers.length === 0) return;
  const answerIds = Prisma.sql`${answers}::text[]::bigint[]`;
  await tx.$executeRaw`UPDATE run_answer_texts SET body = '', salt = NULL WHERE answer_id = ANY (${answerIds})`;
  await tx.$executeRaw`UPDATE run_answers SET request_id = erased_name(request_id) WHERE id = ANY (${answerIds})`;

  const [{ runs }] = await tx.$queryRaw<[{ runs: string[] }]>`
    SELECT array_remove(ARRAY(
      SELECT run_id FROM run_answers WHERE id = ANY (${answerIds})
      UNION SELECT run_id FROM cases WHERE id = ANY (${actions}::text[])
      UNION SELECT k.later_run_id FROM cases c
        JOIN calls k ON (k.account_id, k.actor, k.action_request_id) = (c.account_id, c.actor, c.request_id)
        WHERE c.id = ANY (${actions}::text[])), NULL) AS runs`;
  await tx.runGrade.updateMany({ where: { accountId: account, runId: { in: runs } }, data: { task: null } });
  await eraseVerdicts(tx, account, Prisma.sql`m.run_id = ANY (${runs}::text[])`);
}
