import type { ConfigDocument } from "@/lib/contracts/config";
import { secretPathsIn } from "@/lib/domain/secret/secret-paths";
import type { Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";

/** Spread out, so that a long history leaves the sweeper time for deadlines. */
const MS_APART = 5;

const NOTE_MEANWHILE = "Its heading is being rewritten, since a value has become secret";

/** As text, since PostgreSQL cannot parse JSON that holds \u0000. A quote within a value is escaped, so only the field matches. */
function withField(card: Prisma.Sql, name: string, text: Prisma.Sql): Prisma.Sql {
  const key = `"${name}":`;
  const field = String.raw`${key}"(?:[^"\\]|\\.)*"`;
  return Prisma.sql`replace(${card}, substring(c.card FROM ${field}::text), ${key}::text || to_json(${text}::text))`;
}

/**
 * An action takes on new secret paths whenever it is read, but lists and messages show its stored card. So this
 * empties the card of all that could quote a value, and has the sweeper write it and the search words afresh,
 * newest first.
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

  const untitled = withField(Prisma.sql`c.card`, "summary", Prisma.sql`c.operation`);
  await tx.$executeRaw`
    UPDATE cases c SET card = ${withField(untitled, "note", Prisma.sql`${NOTE_MEANWHILE}`)},
      due_at = least(c.due_at, now() + turn.n * ${MS_APART} * interval '1 millisecond')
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
