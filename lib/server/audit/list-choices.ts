import type { AuditChoices } from "@/lib/contracts/audit";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";

/** One index probe for each value, however many entries have it. */
async function valuesOf({ pool }: Runtime, account: string, column: "type" | "by_name"): Promise<string[]> {
  const after = (value: string): string =>
    `SELECT ${column} FROM log_entries WHERE account_id = $1 AND ${column} > ${value} ORDER BY 1 LIMIT 1`;
  const { rows } = await pool.query<{ value: string }>(
    `WITH RECURSIVE found (value) AS (
       (${after("''")}) UNION ALL SELECT (${after("value")}) FROM found WHERE value IS NOT NULL
     ) SELECT value FROM found WHERE value IS NOT NULL LIMIT ${LIMITS.count}`,
    [account],
  );
  return rows.map(({ value }) => value);
}

export async function listChoices(runtime: Runtime, { account }: Member): Promise<Result<AuditChoices>> {
  return ok({
    types: await valuesOf(runtime, account, "type"),
    names: await valuesOf(runtime, account, "by_name"),
  });
}
