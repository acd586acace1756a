import { ok, type Result } from "@/lib/contracts/result";
import type { OtlpExport, OtlpReceipt } from "@/lib/contracts/routes/otlp-routes";
import { readExport, type SpanParts } from "@/lib/domain/spans/read-export";
import type { Member } from "../access/caller";
import { openCollection } from "../collections/open-collection";
import { storeParts } from "../collections/store-parts";
import type { Runtime } from "../runtime/runtime";
import { inTransaction } from "../store/in-transaction";

const LISTED_REASONS = 3;

/** An exporter sends a batch again when it hears nothing, and that changes no trace. */
export async function addSpans(
  runtime: Runtime,
  member: Member,
  collection: string,
  given: OtlpExport,
): Promise<Result<OtlpReceipt>> {
  const to = await openCollection(runtime, member, collection);
  if (!to.ok) return to;
  const parts: SpanParts = new Map();
  const rejections = readExport(given, parts);
  if (parts.size > 0) {
    const named = [...parts].map(([name, part]) => ({ name, part }));
    const stored = await inTransaction(runtime.pool, (db) => storeParts(db, to.value, named));
    if (!stored.ok) return stored;
  }

  if (rejections.length === 0) return ok({});
  const reasons = [...new Set(rejections.map(({ why }) => why))].slice(0, LISTED_REASONS);
  return ok({
    partialSuccess: { rejectedSpans: String(rejections.length), errorMessage: reasons.join(" ") },
  });
}
