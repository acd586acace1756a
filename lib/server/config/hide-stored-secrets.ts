import type { ConfigDocument } from "@/lib/contracts/config";
import { ok } from "@/lib/contracts/result";
import { secretPathsIn } from "@/lib/domain/secret/secret-paths";
import type { Runtime } from "../runtime/runtime";
import { transact, type AccountWriter } from "../store/change-account";
import type { Transaction } from "../store/database";
import { Prisma, type SecretSweep } from "../store/prisma/client";

/** The first of these go while the account's fence is held, and so while every agent waits. */
const CASES_AT_ONCE = 2000;

/** Spread out, so that a long history leaves the sweeper time for deadlines. */
const MS_APART = 5;

const AFTER_ALL = new Date("9999-01-01T00:00:00Z");

const NOTE_MEANWHILE = "Its heading is being rewritten, since a value has become secret";

/** As text, since PostgreSQL cannot parse JSON that holds \u0000. A quote within a value is escaped, so only the field matches. */
function withField(card: Prisma.Sql, name: string, text: Prisma.Sql): Prisma.Sql {
  const key = `"${name}":`;
  const field = String.raw`${key}"(?:[^"\\]|\\.)*"`;
  return Prisma.sql`replace(${card}, substring(c.card FROM ${field}::text), ${key}::text || to_json(${text}::text))`;
}

/** Empties the next cards of all that could quote a value, and notes where to go on. */
async function sweepOn(tx: Transaction, sweep: SecretSweep, casesAtOnce: number): Promise<void> {
  const { accountId, configVersion, operations, beforeAt, beforeId } = sweep;
  const cases = await tx.$queryRaw<{ id: string; created_at: Date }[]>`
    SELECT id, created_at FROM cases WHERE account_id = ${accountId} AND (created_at, id) < (${beforeAt}, ${beforeId})
    ORDER BY created_at DESC, id DESC LIMIT ${casesAtOnce}`;

  const untitled = withField(Prisma.sql`c.card`, "summary", Prisma.sql`c.operation`);
  // Locked in the order in which saves lock them.
  const emptied = await tx.$executeRaw`
    UPDATE cases c SET card = ${withField(untitled, "note", Prisma.sql`${NOTE_MEANWHILE}`)},
      due_at = least(c.due_at, ${sweep.nextDueAt}::timestamptz + turn.n * ${MS_APART} * interval '1 millisecond')
    FROM (
      SELECT id, row_number() OVER (ORDER BY created_at DESC) - 1 AS n FROM (
        SELECT id, created_at FROM cases WHERE id = ANY (${cases.map(({ id }) => id)}::text[])
          AND kind = 'action' AND erased_at IS NULL AND operation = ANY (${operations}::text[])
        ORDER BY id FOR NO KEY UPDATE) locked
    ) turn WHERE c.id = turn.id`;

  await tx.secretSweep.deleteMany({ where: { accountId, configVersion } });
  const last = cases[casesAtOnce - 1];
  if (!last) return;
  const nextDueAt = new Date(sweep.nextDueAt.getTime() + emptied * MS_APART);
  await tx.secretSweep.create({
    data: { ...sweep, beforeAt: last.created_at, beforeId: last.id, nextDueAt },
  });
}

/**
 * An action takes on new secret paths whenever it is read, but lists and messages show its stored card. So this
 * empties the newest cards, leaves the rest to `hideOlderSecrets`, and has the sweeper write them and the search
 * words afresh, newest first.
 */
export async function hideStoredSecrets(
  { tx, now }: Pick<AccountWriter, "tx" | "now">,
  saved: { accountId: string; version: number; before: ConfigDocument; after: ConfigDocument },
  casesAtOnce = CASES_AT_ONCE,
): Promise<void> {
  const { accountId, version: configVersion, before, after } = saved;
  const operations = Object.keys(after.operations ?? {}).filter((name) =>
    secretPathsIn(after, name).some((path) => !secretPathsIn(before, name).includes(path)),
  );
  if (operations.length === 0) return;

  const fromTheNewest = { beforeAt: AFTER_ALL, beforeId: "", nextDueAt: now };
  await sweepOn(tx, { accountId, configVersion, operations, ...fromTheNewest }, casesAtOnce);

  // These quote the values that differ. The incident's page still compares them, masked.
  await tx.$executeRaw`
    UPDATE incidents i SET detail_hidden = true FROM cases c
    WHERE c.id = i.case_id AND i.account_id = ${accountId} AND i.kind = 'mismatched-effect'
      AND c.operation = ANY (${operations}::text[])`;
}

/** The chore. Returns whether more may be waiting. */
export async function hideOlderSecrets(runtime: Runtime, casesAtOnce = CASES_AT_ONCE): Promise<boolean> {
  if ((await runtime.prisma.secretSweep.count()) === 0) return false;
  const swept = await transact(runtime, async (tx) => {
    const [sweep] = await tx.$queryRaw<SecretSweep[]>`
      SELECT account_id AS "accountId", config_version AS "configVersion", operations, before_at AS "beforeAt",
        before_id AS "beforeId", next_due_at AS "nextDueAt"
      FROM secret_sweeps ORDER BY before_at DESC LIMIT 1 FOR UPDATE SKIP LOCKED`;
    if (sweep) await sweepOn(tx, sweep, casesAtOnce);
    return ok(sweep !== undefined);
  });
  return swept.ok && swept.value;
}
