import type { Erasable, ErasableKind, ErasurePreview, ErasureSubject } from "@/lib/contracts/erasure";
import { ERASURE_LIMITS } from "@/lib/contracts/erasure-limits";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Plan } from "@/lib/domain/erasure/plan-erasure";
import { addToTally, idsByKind, NO_TALLY } from "@/lib/domain/erasure/tally";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { databaseNow, type Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";
import { readCard } from "../store/stored-action";
import { DATASETS_OF_FILE, findSelected, isAmong, rowsOf, type Selection } from "./erasable-rows";
import { countSourcesGoing } from "./erase-sources";
import { findPlan } from "./find-plan";
import { selectExpired, expiryLine } from "./select-expired";
import { selectSubject } from "./select-subject";
import { findErased } from "./tombstones";

const { sql } = Prisma;

export type Planned = Plan & { more: boolean };

export async function planSelected(db: Transaction, account: string, selection: Selection): Promise<Planned> {
  const found = await findSelected(db, account, selection, ERASURE_LIMITS.items + 1);
  const plan = await findPlan(db, account, found.slice(0, ERASURE_LIMITS.items));
  return { ...plan, more: found.length > ERASURE_LIMITS.items };
}

export async function planSubject(
  db: Transaction,
  account: string,
  subject: ErasureSubject,
): Promise<Result<Planned>> {
  const plan = await planSelected(db, account, selectSubject(account, subject));
  if (plan.going.length + plan.refused.length > 0) return ok(plan);
  const hasId = ["case", "material", "trace"].includes(subject.kind);
  return (
    (hasId ? await findErased(db, account, subject.id, subject.kind) : undefined) ??
    refuse("not-found", `This account has no such ${subject.kind}, or nothing of it is left to erase.`)
  );
}

const summaryOf = (card: string): string => readCard(card).summary;
const titleOf = (line: string): string => (JSON.parse(line) as { title: string | null }).title ?? "Untitled";

/** A column of the row `x`, and how to read it if it is not plain text. */
const LABELS: Record<ErasableKind, [column: Prisma.Sql, read?: (stored: string) => string]> = {
  action: [sql`x.card`, summaryOf],
  // An admin may not be allowed to read the report itself.
  report: [sql`x.operation`],
  statement: [sql`x.card`, summaryOf],
  incident: [sql`'An effect with no action'`],
  observation: [sql`'Seen by ' || x.observer`],
  grant: [sql`x.operation || ' by ' || x.actor`],
  answer: [sql`'Said by ' || x.actor`],
  trace: [sql`x.name`, (name) => JSON.parse(name) as string],
  material: [sql`x.line`, titleOf],
  file: [
    sql`concat_ws(' in ', x.filename, (SELECT string_agg(d.name, ', ' ORDER BY d.name) FROM ${DATASETS_OF_FILE}))`,
  ],
};

async function withLabels(
  db: Transaction,
  account: string,
  items: Erasable[],
): Promise<ErasurePreview["first"]> {
  const labelled: ErasurePreview["first"] = [];
  for (const [kind, ids] of idsByKind(items)) {
    const [column, read] = LABELS[kind];
    const rows = await db.$queryRaw<{ id: string; label: string }[]>`
      SELECT x.id::text, ${column} AS label FROM ${rowsOf(kind, account)} AND ${isAmong(kind, ids)} ORDER BY x.id`;
    labelled.push(...rows.map(({ id, label }) => ({ kind, id, label: read?.(label) ?? label })));
  }
  return labelled;
}

async function toPreview(runtime: Runtime, account: string, plan: Planned): Promise<Result<ErasurePreview>> {
  const { erased: counts, refused } = addToTally(NO_TALLY, plan);
  const first = await withLabels(runtime.prisma, account, plan.going.slice(0, ERASURE_LIMITS.listed));
  return transact(runtime, async (tx) => {
    const sources = await countSourcesGoing(tx, account, plan.going);
    return ok({ total: plan.going.length, counts, sources, first, refused, more: plan.more });
  });
}

export async function previewErasure(
  runtime: Runtime,
  { account }: Member,
  subject: ErasureSubject,
): Promise<Result<ErasurePreview>> {
  const plan = await planSubject(runtime.prisma, account, subject);
  return plan.ok ? toPreview(runtime, account, plan.value) : plan;
}

export async function previewRetention(
  runtime: Runtime,
  { account }: Member,
  days: number,
): Promise<Result<ErasurePreview>> {
  const { prisma } = runtime;
  const line = expiryLine(await databaseNow(prisma), days);
  return toPreview(runtime, account, await planSelected(prisma, account, selectExpired(account, line)));
}
