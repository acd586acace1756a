import { datasetRef, datasetSourceId } from "@/lib/domain/dataset/dataset";
import type { Batch } from "./batch";
import { publishUnavailable } from "./erase-sources";

/** Makes each file an upload that died long ago, whose bytes `pruneFile` then deletes. */
export async function eraseFiles(batch: Batch, ids: string[], datasets: string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx, account: accountId } = batch;
  const where = { id: { in: ids } };
  const files = await tx.file.findMany({ where, select: { digest: true } });
  await tx.file.updateMany({
    where,
    data: { digest: null, filename: null, preview: null, published: false, uploadedAt: new Date(0) },
  });

  for (const name of datasets) {
    const latest = await tx.publication.findFirstOrThrow({
      where: { accountId, sourceId: datasetSourceId(name) },
      orderBy: { seq: "desc" },
    });
    if (!files.some(({ digest }) => digest === latest.version)) continue;
    await publishUnavailable(batch, datasetRef(name));
    await tx.dataset.update({ where: { accountId_name: { accountId, name } }, data: { settings: "{}" } });
  }
}
