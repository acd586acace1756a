import type { ConfigDocument } from "@/lib/contracts/config";
import { secretPathsIn } from "@/lib/domain/secret/secret-paths";
import type { Transaction } from "../store/database";

/** Spread out, so that a long history leaves the sweeper time for deadlines. */
const MS_APART = 5;

/**
 * An action takes on new secret paths whenever it is read. Its card and search words are stored, so this has
 * the sweeper read every action of the operation, newest first.
 */
export async function hideStoredSecrets(
  tx: Transaction,
  accountId: string,
  before: ConfigDocument,
  after: ConfigDocument,
): Promise<void> {
  const operations = Object.keys(after.operations ?? {}).filter((name) =>
    secretPathsIn(after, name).some((path) => !secretPathsIn(before, name).includes(path)),
  );
  if (operations.length === 0) return;

  await tx.$executeRaw`
    UPDATE cases c SET due_at = least(c.due_at, now() + turn.n * ${MS_APART} * interval '1 millisecond')
    FROM (
      SELECT id, row_number() OVER (ORDER BY created_at DESC) - 1 AS n FROM cases
      WHERE account_id = ${accountId} AND kind = 'action' AND erased_at IS NULL AND operation = ANY (${operations}::text[])
    ) turn WHERE c.id = turn.id`;

  // These quote the values that differ. The incident's page still compares them, masked.
  await tx.$executeRaw`
    UPDATE incidents i SET detail_hidden = true FROM cases c
    WHERE c.id = i.case_id AND i.account_id = ${accountId} AND i.kind = 'mismatched-effect'
      AND c.operation = ANY (${operations}::text[])`;
}
