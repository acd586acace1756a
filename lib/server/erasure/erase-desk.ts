import { fenceOf } from "../store/fences";
import type { Batch } from "./batch";
import { deleteFences } from "./drop-digests";

type Ids = { id: string }[];

const idsOf = (rows: Ids): string[] => rows.map(({ id }) => id);

/** The cases' observations, incidents and notes, and those that belong to no case. Their rows stay, for the log. */
export async function eraseDesk(
  { tx, account }: Batch,
  { cases, incidents, observations }: Record<"cases" | "incidents" | "observations", string[]>,
): Promise<Record<"observation" | "incident" | "note", string[]>> {
  const observed = await tx.$queryRaw<Ids>`
    UPDATE observations SET body = '', salt = NULL, event_id = erased_name(event_id), target_digest = NULL
    WHERE case_id = ANY (${cases}::text[]) OR id = ANY (${observations}::text[]) RETURNING id`;

  const raised = await tx.incident.findMany({
    where: { OR: [{ caseId: { in: cases } }, { id: { in: incidents } }] },
    select: { id: true, effectKey: true },
  });
  await tx.$executeRaw`
    UPDATE incidents SET body = '', salt = NULL, closing = '', closing_salt = NULL, effect_key = '', target_digest = NULL
    WHERE id = ANY (${idsOf(raised)}::text[])`;
  const fences = raised.map(({ effectKey: key }) => fenceOf({ kind: "effects", key }));
  await deleteFences(tx, account, fences);

  const notes = await tx.$queryRaw<Ids>`
    UPDATE desk_notes SET body = '', salt = NULL
    WHERE account_id = ${account} AND subject = ANY (${[...cases, ...incidents]}::text[]) RETURNING id::text`;
  return { observation: idsOf(observed), incident: idsOf(raised), note: idsOf(notes) };
}
