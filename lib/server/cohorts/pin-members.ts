import type { CohortSource } from "@/lib/contracts/cohort";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { pinnedRuns } from "../runs/pin-runs";
import type { Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";

interface Pinned {
  /** Rows of number, trace id, run id and pin. One more than a cohort can hold, if there are that many. */
  members: Prisma.Sql;
  agent: string | null;
}

interface Held {
  id: string;
  agent: string | null;
}

const MOST = TRACE_LIMITS.cohortTraces + 1;

/** The source's row is held, so that it is not deleted while its traces are being pinned. */
export async function pinMembers(
  tx: Transaction,
  account: string,
  source: CohortSource,
): Promise<Result<Pinned>> {
  switch (source.kind) {
    case "runs":
      return ok({
        agent: null,
        members: Prisma.sql`SELECT number, NULL, run_id, pin FROM (${pinnedRuns(account, source, MOST)}) runs`,
      });
    case "cohort": {
      const [held] = await tx.$queryRaw<Held[]>`
        SELECT id, agent FROM cohorts WHERE account_id = ${account} AND id = ${source.id} FOR KEY SHARE`;
      if (!held) return invalid({ path: "source.id", message: "names no cohort of this account" });
      return ok({
        agent: held.agent,
        members: Prisma.sql`SELECT number, trace_id, run_id, pin FROM cohort_members WHERE cohort_id = ${held.id}`,
      });
    }
    case "collection": {
      const [held] = await tx.$queryRaw<Held[]>`
        SELECT id, agent FROM collections WHERE account_id = ${account} AND name = ${source.name} FOR KEY SHARE`;
      if (!held) return invalid({ path: "source.name", message: "names no collection of this account" });
      return ok({
        agent: held.agent,
        members: Prisma.sql`
          SELECT row_number() OVER (ORDER BY t.created_at, t.id), t.id, NULL,
            (SELECT coalesce(jsonb_agg(id ORDER BY id), '[]') FROM trace_parts WHERE trace_id = t.id)
          FROM (
            SELECT id, created_at FROM traces WHERE collection_id = ${held.id}
              AND created_at >= ${source.since ?? "-infinity"}::timestamptz
              AND created_at < ${source.until ?? "infinity"}::timestamptz
            ORDER BY created_at, id LIMIT ${MOST}) t`,
      });
    }
  }
}
