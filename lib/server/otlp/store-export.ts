import type pg from "pg";
import { ok, type Result } from "@/lib/contracts/result";
import type { OtlpReceipt } from "@/lib/contracts/routes/otlp-routes";
import { readExport, type SpanParts } from "@/lib/domain/spans/read-export";
import type { Destination } from "../collections/open-collection";
import { storeParts } from "../collections/store-parts";
import { inTransaction } from "../store/in-transaction";
import { decodeExport, type Packing } from "./decode-export";

const LISTED_REASONS = 3;

/** Runs in the server or in a computing process. */
export async function storeExport(
  db: pg.Pool | pg.ClientBase,
  to: Destination,
  bytes: Buffer,
  encoding: Packing["encoding"],
): Promise<Result<OtlpReceipt>> {
  const given = decodeExport(bytes, encoding);
  if (!given.ok) return given;
  const parts: SpanParts = new Map();
  const rejections = readExport(given.value, parts);
  if (parts.size > 0) {
    const named = [...parts].map(([name, part]) => ({ name, part }));
    const stored = await inTransaction(db, (client) => storeParts(client, to, named));
    if (!stored.ok) return stored;
  }

  if (rejections.length === 0) return ok({});
  const reasons = [...new Set(rejections.map(({ why }) => why))].slice(0, LISTED_REASONS);
  return ok({
    partialSuccess: { rejectedSpans: String(rejections.length), errorMessage: reasons.join(" ") },
  });
}
