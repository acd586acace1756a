import { stringify } from "yaml";
import { ConfigDocument } from "@/lib/contracts/config";
import { formatPath } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import type { FieldError } from "@/lib/contracts/problem";
import { invalid, ok, type Refused, type Result } from "@/lib/contracts/result";
import { digestOf } from "../json/digest";
import { parseJson } from "../json/parse-json";
import { fitSchema, type Fault } from "../json/validate";
import { compileConfig, type Config } from "./compile-config";
import { readYaml } from "./read-yaml";

export interface DocumentText {
  text: string;
  format: "json" | "yaml";
}

export interface ReadConfig {
  document: ConfigDocument;
  digest: string;
  /** YAML for the editor: the text as it was written, unless that was JSON. */
  source: string;
  config: Config;
}

function refuseAll([first, ...others]: FieldError[]): Refused {
  return invalid(
    first ?? { path: "", message: "The config is not valid." },
    ...others.slice(0, LIMITS.listedErrors - 1),
  );
}

function refuseFaults(faults: Fault[], text: string): Refused {
  // JSON is YAML too, so this finds the lines in either.
  const { locate } = readYaml(text);
  return refuseAll(
    faults.map(({ path, message }) => ({
      path: formatPath(path),
      message: path.length === 0 ? `The config ${message}` : message,
      ...locate(path),
    })),
  );
}

function parse({ text, format }: DocumentText): Result<unknown> {
  if (format === "json") return parseJson(text);
  const yaml = readYaml(text);
  if (yaml.errors.length > 0) return refuseAll(yaml.errors);
  // An empty file is more often a failed copy than a wish to drop every rule.
  if (yaml.value === null)
    return invalid({
      path: "",
      message: 'The config is empty. To have no rules, write "default: review".',
      line: 1,
    });
  return ok(yaml.value);
}

/** Reads, checks and compiles a config. Each error says where it is. */
export function readConfig(written: DocumentText): Result<ReadConfig> {
  const parsed = parse(written);
  if (!parsed.ok) return parsed;
  const fit = fitSchema(ConfigDocument, parsed.value);
  if (!fit.fits) return refuseFaults(fit.faults, written.text);
  const compiled = compileConfig(fit.value);
  if ("faults" in compiled) return refuseFaults(compiled.faults, written.text);

  const document = fit.value;
  const source =
    written.format === "yaml" ? written.text.replace(/\r\n?/g, "\n") : stringify(document, { lineWidth: 0 });
  return ok({ document, digest: digestOf(document), source, config: compiled.config });
}
