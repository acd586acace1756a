import { stringify } from "yaml";
import { formatPath } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import type { FieldError } from "@/lib/contracts/problem";
import { invalid, ok, type Refused, type Result } from "@/lib/contracts/result";
import { parseJson } from "../json/parse-json";
import type { Fault } from "../json/validate";
import { readYaml } from "./read-yaml";

export interface DocumentText {
  text: string;
  format: "json" | "yaml";
}

/** How errors speak of one kind of document. */
export interface DocumentKind {
  /** Such as "The config". */
  subject: string;
  /** What to write in place of an empty one. */
  ifEmpty: string;
}

function refuseAll([first, ...others]: FieldError[], { subject }: DocumentKind): Refused {
  return invalid(
    first ?? { path: "", message: `${subject} is not valid.` },
    ...others.slice(0, LIMITS.listedErrors - 1),
  );
}

/** Refuses a document, with the line and column of each fault. */
export function refuseFaults(faults: Fault[], { text }: DocumentText, kind: DocumentKind): Refused {
  // JSON is YAML too, so this finds the lines in either.
  const { locate } = readYaml(text);
  const errors = faults.map(({ path, message }) => ({
    path: formatPath(path),
    message: path.length === 0 ? `${kind.subject} ${message}` : message,
    ...locate(path),
  }));
  return refuseAll(errors, kind);
}

export function parseDocument({ text, format }: DocumentText, kind: DocumentKind): Result<unknown> {
  if (format === "json") return parseJson(text);
  const yaml = readYaml(text);
  if (yaml.errors.length > 0) return refuseAll(yaml.errors, kind);
  // An empty file is more often a failed copy than a wish to have nothing.
  if (yaml.value === null)
    return invalid({ path: "", message: `${kind.subject} is empty. ${kind.ifEmpty}`, line: 1 });
  return ok(yaml.value);
}

/** YAML for the editor: the text as it was written, unless that was JSON. */
export function sourceOf(written: DocumentText, document: object): string {
  return written.format === "yaml"
    ? written.text.replace(/\r\n?/g, "\n")
    : stringify(document, { lineWidth: 0 });
}
