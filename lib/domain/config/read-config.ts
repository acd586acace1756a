import { ConfigDocument } from "@/lib/contracts/config";
import { ok, type Result } from "@/lib/contracts/result";
import { compileConfig, type Config } from "./compile-config";
import { readDocument, refuseFaults, type DocumentText, type ReadDocument } from "./read-document";

export type { DocumentText };

export interface ReadConfig extends ReadDocument<ConfigDocument> {
  config: Config;
}

const CONFIG = { subject: "The config", ifEmpty: 'To have no rules, write "default: review".' };

/** Reads, checks and compiles a config. Each error says where it is. */
export function readConfig(written: DocumentText): Result<ReadConfig> {
  const read = readDocument(written, CONFIG, ConfigDocument);
  if (!read.ok) return read;
  const compiled = compileConfig(read.value.document);
  return "faults" in compiled
    ? refuseFaults(compiled.faults, written, CONFIG)
    : ok({ ...read.value, config: compiled.config });
}
