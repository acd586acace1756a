import type { ProvenEntry } from "@/lib/contracts/log";
import type { PeriodAction, PeriodHead } from "@/lib/contracts/period-file";
import { accountForAction } from "@/lib/domain/audit/account-for-action";
import { holdingsIn } from "@/lib/domain/audit/memberships";
import { proveEntries, type Placed } from "../log/prove";
import type { Runtime } from "../runtime/runtime";
import { readCard } from "../store/stored-action";

/** As many as can be proved and written while the event loop waits for about 10 ms. */
const BATCH = 20;

/** A period, and the size of the tree in which its actions are proved. */
export type Scope = Pick<PeriodHead, "account" | "since" | "until"> & { size: number };

const PLACED = "e.index::float8, e.kind, e.key, e.seq";

/** The entries of one type within a time, oldest first. */
async function* batchesOfType({ pool }: Runtime, scope: Scope, type: string): AsyncGenerator<Placed[]> {
  let after: { at: Date | string; index: number } | undefined = { at: scope.since, index: -1 };
  while (after) {
    const { rows }: { rows: (Placed & { at: Date })[] } = await pool.query(
      `SELECT ${PLACED}, e.at FROM log_entries e
       WHERE account_id = $1 AND type = $2 AND (e.at, e.index) > ($3, $4) AND e.at < $5 AND e.index < $6
       ORDER BY e.at, e.index LIMIT ${BATCH}`,
      [scope.account, type, after.at, after.index, scope.until, scope.size],
    );
    if (rows.length > 0) yield rows;
    after = rows[BATCH - 1];
  }
}

async function prove(runtime: Runtime, { account, size }: Scope, entries: Placed[]): Promise<ProvenEntry[]> {
  const proven = await proveEntries(runtime, account, size, entries);
  if (!proven.ok) throw new Error(proven.refusal.detail);
  return proven.value;
}

async function proveMemberships(runtime: Runtime, scope: Scope): Promise<Map<number | null, ProvenEntry>> {
  const always = { ...scope, since: "-infinity", until: "infinity" };
  const memberships = new Map<number | null, ProvenEntry>();
  for await (const batch of batchesOfType(runtime, always, "membership.set"))
    for (const entry of await prove(runtime, scope, batch)) memberships.set(entry.index, entry);
  return memberships;
}

async function proveHistories(runtime: Runtime, scope: Scope, ids: string[]): Promise<ProvenEntry[]> {
  const { rows } = await runtime.pool.query<Placed>(
    `SELECT ${PLACED} FROM log_entries e
     WHERE account_id = $1 AND kind = 'case-event' AND key = ANY ($2) AND e.index < $3 ORDER BY key, seq`,
    [scope.account, ids, scope.size],
  );
  return prove(runtime, scope, rows);
}

async function readTargets({ prisma }: Runtime, ids: string[]): Promise<Map<string, string>> {
  const where = { id: { in: ids }, erasedAt: null };
  const rows = await prisma.case.findMany({ where, select: { id: true, card: true } });
  return new Map(rows.map(({ id, card }) => [id, readCard(card).target]));
}

/** The period's actions in the order of their proposal, a few at a time. It throws rather than leave one out. */
export async function* periodActions(runtime: Runtime, scope: Scope): AsyncGenerator<PeriodAction[]> {
  const memberships = await proveMemberships(runtime, scope);
  const holdings = holdingsIn([...memberships.values()]);

  for await (const proposals of batchesOfType(runtime, scope, "action.proposed")) {
    const ids = proposals.map(({ key }) => key);
    const [histories, targets] = [await proveHistories(runtime, scope, ids), await readTargets(runtime, ids)];
    yield ids.map((id) => {
      const events = histories.filter(({ leaf }) => leaf.case === id);
      const told = accountForAction(events, holdings);
      if (!told) throw new Error(`The history of ${id} is damaged. Audit the log.`);
      const cited = new Set([...told.approvers, ...told.waivers].map(({ membership }) => membership));
      const entries = [...events, ...[...cited].flatMap((index) => memberships.get(index) ?? [])];
      return { ...told, target: targets.get(id) ?? null, entries };
    });
  }
}
