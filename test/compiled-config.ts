import type { ConfigDocument } from "@/lib/contracts/config";
import { readConfig } from "@/lib/domain/config/read-config";

/** Throws if the document, as an object or as YAML, is refused. */
export function compiled(document: ConfigDocument | string) {
  const read = readConfig({
    text: typeof document === "string" ? document : JSON.stringify(document),
    format: typeof document === "string" ? "yaml" : "json",
  });
  if (!read.ok) throw new Error(read.refusal.detail);
  return read.value.config;
}
