import type { Erasable, ErasableKind } from "@/lib/contracts/erasure";
import type { ErasedIds } from "@/lib/domain/erasure/erasure-change";
import { idsByKind } from "@/lib/domain/erasure/tally";
import type { Batch } from "./batch";
import { ERASED_SCOPE } from "./erasable-rows";
import { eraseCases } from "./erase-cases";
import { eraseDesk } from "./erase-desk";
import { eraseFiles } from "./erase-files";
import { eraseRecords } from "./erase-records";
import { eraseRuns } from "./erase-runs";
import { eraseSources } from "./erase-sources";
import { eraseTraces } from "./erase-traces";
import type { Reach } from "./find-reach";

/** Removes every copy of these things' text, and gives the ids of all that went. */
export async function eraseItems(batch: Batch, going: Erasable[], reach: Reach): Promise<ErasedIds> {
  const { tx } = batch;
  const ids = idsByKind(going);
  const of = (kind: ErasableKind): string[] => ids.get(kind) ?? [];
  const cases = [...of("action"), ...of("report"), ...of("statement")];
  await tx.$executeRaw`SELECT set_config('obligo.erasing', 'on', true)`;

  await eraseCases(batch, cases);
  await eraseRuns(batch, of("action"), of("answer"));
  const desk = await eraseDesk(batch, { cases, incidents: of("incident"), observations: of("observation") });
  await eraseRecords(batch, reach);
  const source = await eraseSources(batch, reach);
  await eraseTraces(batch, of("trace"));
  await eraseFiles(batch, of("file"), reach.datasets);
  await tx.grant.updateMany({ where: { id: { in: of("grant") } }, data: { scope: ERASED_SCOPE } });
  await tx.material.deleteMany({ where: { id: { in: of("material") } } });

  const erased = Object.entries({ ...Object.fromEntries(ids), ...desk, source });
  return Object.fromEntries(erased.filter(([, some]) => some.length > 0));
}
