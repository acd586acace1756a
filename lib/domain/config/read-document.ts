import { stringify } from "yaml";
import type { z } from "zod";
import { formatPath, isJsonObject } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import type { FieldError } from "@/lib/contracts/problem";
import { invalid, ok, type Refused, type Result } from "@/lib/contracts/result";
import { digestOf } from "../json/digest";
import { parseJson } from "../json/parse-json";
import { fitSchema, type Fault } from "../json/validate";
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
  /** What to write in place of a member named `__proto__`. */
  ifProto?: string;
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

function parseDocument({ text, format }: DocumentText, kind: DocumentKind): Result<unknown> {
  if (format === "json") return parseJson(text);
  const yaml = readYaml(text);
  if (yaml.errors.length > 0) return refuseAll(yaml.errors, kind);
  // An empty file is more often a failed copy than a wish to have nothing.
  if (yaml.value === null)
    return invalid({ path: "", message: `${kind.subject} is empty. ${kind.ifEmpty}`, line: 1 });
  return ok(yaml.value);
}

/** YAML for the editor: the text as it was written, unless that was JSON. */
function sourceOf(written: DocumentText, document: object): string {
  return written.format === "yaml"
    ? written.text.replace(/\r\n?/g, "\n")
    : stringify(document, { lineWidth: 0 });
}

export interface ReadDocument<Document> {
  document: Document;
  digest: string;
  /** YAML for the editor. */
  source: string;
}

/** A schema would leave out a member of this name without a word. */
function findProtoMembers(value: unknown, path: PropertyKey[], kind: DocumentKind): Fault[] {
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, member]) =>
    name === "__proto__"
      ? [{ path: [...path, name], message: `cannot be a name. ${kind.ifProto ?? "Choose another"}` }]
      : findProtoMembers(member, [...path, name], kind),
  );
}

/** Parses a document, and holds it to its schema and then to its own rules. Each error says where it is. */
export function readDocument<Document extends object>(
  written: DocumentText,
  kind: DocumentKind,
  schema: z.ZodType<Document>,
  faultsOf: (document: Document) => Fault[] = () => [],
): Result<ReadDocument<Document>> {
  const parsed = parseDocument(written, kind);
  if (!parsed.ok) return parsed;
  const unnameable = findProtoMembers(parsed.value, [], kind);
  if (unnameable.length > 0) return refuseFaults(unnameable, written, kind);
  const fit = fitSchema(schema, parsed.value);
  if (!fit.fits) return refuseFaults(fit.faults, written, kind);
  const document = fit.value;
  const faults = faultsOf(document);
  if (faults.length > 0) return refuseFaults(faults, written, kind);
  return ok({ document, digest: digestOf(document), source: sourceOf(written, document) });
}
