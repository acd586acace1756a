import type pg from "pg";
import { ACCOUNT_FENCE } from "./fences";

/** How a case and its account stood when they were last read. */
export interface CaseMark {
  id: string;
  account: string;
  version: number;
  accountSeq: number;
}

const SQL = `
  SELECT DISTINCT c.id
  FROM unnest($1::text[], $2::int[], $3::int[]) AS mark (id, version, account_seq)
  JOIN cases c ON c.id = mark.id
  JOIN fences f ON f.account_id = c.account_id AND f.name = '${ACCOUNT_FENCE}'
  WHERE c.version <> mark.version OR f.counter <> mark.account_seq OR c.due_at <= now()`;

export async function findChangedCases(pool: pg.Pool, marks: CaseMark[]): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(SQL, [
    marks.map((mark) => mark.id),
    marks.map((mark) => mark.version),
    marks.map((mark) => mark.accountSeq),
  ]);
  return rows.map((row) => row.id);
}
