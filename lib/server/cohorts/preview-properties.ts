import type { PropertiesPreview } from "@/lib/contracts/cohort";
import type { Result } from "@/lib/contracts/result";
import type { DocumentText } from "@/lib/domain/config/read-document";
import { readProperties } from "@/lib/domain/trace/properties";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { getFigures } from "./get-cohort";

export async function previewProperties(
  runtime: Runtime,
  member: Member,
  cohort: string,
  { written, signal }: { written: DocumentText; signal: AbortSignal },
): Promise<Result<PropertiesPreview>> {
  const ready = await getFigures(runtime, member, cohort);
  if (!ready.ok) return ready;
  const read = readProperties(written);
  if (!read.ok) return read;
  return runtime.computer.run({ type: "try-properties", cohort, document: read.value.document }, signal);
}
