import { ok, type Result } from "@/lib/contracts/result";
import type { Source } from "@/lib/contracts/source";
import type { Member } from "../access/caller";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { PUBLICATION_COLUMNS, type PublicationRow, showPublication, WITH_LATEST } from "./latest-publication";

export async function getSource(
  { prisma }: Runtime,
  { account }: Member,
  id: string,
): Promise<Result<Source>> {
  const [row] = await prisma.$queryRaw<(PublicationRow & Pick<Source, "ref" | "facts">)[]>`
    SELECT s.ref, v.facts::json, ${PUBLICATION_COLUMNS} FROM sources s ${WITH_LATEST}
    WHERE s.account_id = ${account} AND s.id = ${id}`;
  if (!row?.ref) return erasedOrMissing(prisma, account, id, "source");
  return ok({ id, ref: row.ref, ...showPublication(row), facts: row.facts });
}
