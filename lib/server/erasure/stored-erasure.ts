import type { Erasure } from "@/lib/contracts/erasure";
import type { Plan } from "@/lib/domain/erasure/plan-erasure";
import { addToTally, NO_TALLY, type Tally } from "@/lib/domain/erasure/tally";
import type { AccountWriter } from "../store/change-account";
import { newId } from "../store/ids";
import type { Erasure as ErasureRow } from "../store/prisma/client";

type Request = Pick<Erasure, "kind" | "subject" | "reason" | "by" | "total">;

export function readErasure({ id, request, result, createdAt, finishedAt }: ErasureRow): Erasure {
  return {
    id,
    ...(JSON.parse(request) as Request),
    ...(JSON.parse(result) as Tally),
    status: finishedAt ? "done" : "running",
    created_at: createdAt.toISOString(),
    finished_at: finishedAt?.toISOString() ?? null,
  };
}

/** Queues ids, so that the target which chose them need not be stored. */
export async function openErasure(
  { tx, now, record }: AccountWriter,
  { accountId, expiredBefore }: Pick<ErasureRow, "accountId" | "expiredBefore">,
  asked: Omit<Request, "total">,
  { going, refused }: Plan,
): Promise<ErasureRow> {
  const request: Request = { ...asked, total: going.length };
  const row = await tx.erasure.create({
    data: {
      id: newId("era"),
      accountId,
      expiredBefore,
      request: JSON.stringify(request),
      result: JSON.stringify(addToTally(NO_TALLY, { going: [], refused })),
      createdAt: now,
      turnAt: now,
    },
  });
  await tx.$executeRaw`
    INSERT INTO erasure_items (erasure_id, kind, item_id, n) SELECT ${row.id}, *
    FROM unnest(${going.map(({ kind }) => kind)}::text[], ${going.map(({ id }) => id)}::text[]) WITH ORDINALITY`;
  await record({ type: "erasure.requested", erasure: row.id, kind: asked.kind, reason: asked.reason });
  return row;
}
