import type { Result } from "@/lib/contracts/result";
import type { OtlpReceipt } from "@/lib/contracts/routes/otlp-routes";
import type { Member } from "../access/caller";
import { openCollection } from "../collections/open-collection";
import type { Runtime } from "../runtime/runtime";
import { unpack, type PackedExport } from "./decode-export";
import { storeExport } from "./store-export";

/** Unpacked. A larger export would hold up the gate, and so is read in a computing process. */
const INLINE_BYTES = 32 * 1024;

/** An exporter sends a batch again when it hears nothing, and that changes no trace. */
export async function addSpans(
  runtime: Runtime,
  member: Member,
  collection: string,
  packed: PackedExport,
): Promise<Result<OtlpReceipt>> {
  const to = await openCollection(runtime, member, collection);
  if (!to.ok) return to;
  const bytes = await unpack(packed);
  if (!bytes.ok) return bytes;
  const { encoding } = packed;
  return bytes.value.length > INLINE_BYTES
    ? runtime.computer.run({ type: "spans", to: to.value, base64: bytes.value.toString("base64"), encoding })
    : storeExport(runtime.pool, to.value, bytes.value, encoding);
}
