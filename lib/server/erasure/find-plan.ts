import type { Erasable, ErasableKind, Obstacle } from "@/lib/contracts/erasure";
import { planErasure, type Candidate, type Plan } from "@/lib/domain/erasure/plan-erasure";
import { idsByKind } from "@/lib/domain/erasure/tally";
import type { Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";
import { FILES_READ, isAmong, rowsOf } from "./erasable-rows";
import { OBSTACLES } from "./obstacles";

const { sql } = Prisma;

const slotOf = (record: string): Prisma.Sql =>
  sql`substring(${Prisma.raw(record)}.body FROM '"slot":"([0-9a-f]+)"')`;

/** What must go with the row `x`: its kind, and a query for its ids. */
const COMPANIONS: Partial<Record<ErasableKind, [ErasableKind, Prisma.Sql]>> = {
  // Alone, erasing a correction, a newer version or one side of a dispute would bring the other record into force.
  statement: [
    "statement",
    sql`SELECT statements_naming(r.id) FROM records r WHERE r.case_id = x.id
      UNION
      SELECT other.case_id FROM records r JOIN records other USING (account_id, subject)
      WHERE r.case_id = x.id AND (other.id = r.amends OR other.amends = r.id OR ${slotOf("other")} = ${slotOf("r")})`,
  ],
  incident: ["observation", sql`SELECT x.observation_id WHERE x.observation_id IS NOT NULL`],
  observation: ["incident", sql`SELECT id FROM incidents WHERE observation_id = x.id AND case_id IS NULL`],
  material: ["statement", sql`SELECT statements_naming(x.id)`],
  file: ["report", sql`SELECT id FROM reads WHERE digest = x.digest`],
};

interface Row {
  id: string;
  obstacle: Obstacle | null;
  companions: string[];
}

function examine(db: Transaction, account: string, kind: ErasableKind, ids: string[]): Promise<Row[]> {
  const companions = COMPANIONS[kind]?.[1] ?? sql`SELECT '' WHERE false`;
  // Only files ask for `reads`, and so only for them is it worked out, once.
  return db.$queryRaw`
    WITH reads AS MATERIALIZED (
      SELECT c.id, read.digest FROM cases c, LATERAL (${FILES_READ}) read
      WHERE c.account_id = ${account} AND c.kind = 'report' AND c.erased_at IS NULL)
    SELECT x.id::text, ${OBSTACLES[kind]} AS obstacle, ARRAY(${companions}) AS companions
    FROM ${rowsOf(kind, account)} AND ${isAmong(kind, ids)}`;
}

/** What would go if these were erased now, and which of them cannot. */
export async function findPlan(db: Transaction, account: string, asked: Erasable[]): Promise<Plan> {
  const candidates = new Map<string, Candidate>();
  const seen = new Set(asked.map(({ id }) => id));
  for (let unexamined = asked; unexamined.length > 0;) {
    const met: Erasable[] = [];
    for (const [kind, ids] of idsByKind(unexamined)) {
      for (const row of await examine(db, account, kind, ids)) {
        candidates.set(row.id, { ...row, kind });
        for (const id of row.companions.filter((each) => !seen.has(each))) {
          seen.add(id);
          met.push({ kind: COMPANIONS[kind]?.[0] ?? kind, id });
        }
      }
    }
    unexamined = met;
  }
  return planErasure(
    asked.map(({ id }) => id),
    candidates,
  );
}
