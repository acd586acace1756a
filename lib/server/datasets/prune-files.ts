import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Runtime } from "../runtime/runtime";

/** Deletes one file that was uploaded and never published, or whose upload died. Returns whether it found one. */
export async function pruneFile({ prisma }: Runtime): Promise<boolean> {
  const deleted = await prisma.$executeRaw`
    DELETE FROM files WHERE id = (
      SELECT id FROM files
      WHERE NOT published AND uploaded_at < now() - ${REPORT_LIMITS.unpublishedFileMs}::int * interval '1 millisecond'
      LIMIT 1 FOR UPDATE SKIP LOCKED)`;
  return deleted > 0;
}
