import { ConfigDocument } from "@/lib/contracts/config";
import { ok, type Result } from "@/lib/contracts/result";
import { digestOf } from "../json/digest";
import { fitSchema } from "../json/validate";
import { compileConfig, type Config } from "./compile-config";
import { parseDocument, refuseFaults, sourceOf, type DocumentText } from "./read-document";

export type { DocumentText };

export interface ReadConfig {
  document: ConfigDocument;
  digest: string;
  /** YAML for the editor. */
  source: string;
  config: Config;
}

const CONFIG = { subject: "The config", ifEmpty: 'To have no rules, write "default: review".' };

/** Reads, checks and compiles a config. Each error says where it is. */
export function readConfig(written: DocumentText): Result<ReadConfig> {
  const parsed = parseDocument(written, CONFIG);
  if (!parsed.ok) return parsed;
  const fit = fitSchema(ConfigDocument, parsed.value);
  if (!fit.fits) return refuseFaults(fit.faults, written, CONFIG);
  const compiled = compileConfig(fit.value);
  if ("faults" in compiled) return refuseFaults(compiled.faults, written, CONFIG);

  const document = fit.value;
  const source = sourceOf(written, document);
  return ok({ document, digest: digestOf(document), source, config: compiled.config });
}
