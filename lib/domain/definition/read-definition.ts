import { DefinitionDocument } from "@/lib/contracts/definition";
import { isJsonObject } from "@/lib/contracts/json";
import { ok, type Result } from "@/lib/contracts/result";
import { parseDocument, refuseFaults, sourceOf, type DocumentText } from "../config/read-document";
import { digestOf } from "../json/digest";
import { fitSchema, type Fault } from "../json/validate";
import { planReport } from "./plan-report";

export interface ReadDefinition {
  document: DefinitionDocument;
  digest: string;
  /** YAML for the editor. */
  source: string;
}

const DEFINITION = { subject: "The definition", ifEmpty: "It needs a title, tables and measures." };

/** The schema would leave out a member of this name without a word. */
function findProtoMembers(value: unknown, path: PropertyKey[]): Fault[] {
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, member]) =>
    name === "__proto__"
      ? [{ path: [...path, name], message: "cannot be a name. For a column, proto matches the same header" }]
      : findProtoMembers(member, [...path, name]),
  );
}

/** Reads a definition and checks its fields, names and expressions. Each error says where it is. */
export function readDefinition(written: DocumentText): Result<ReadDefinition> {
  const parsed = parseDocument(written, DEFINITION);
  if (!parsed.ok) return parsed;
  const unnameable = findProtoMembers(parsed.value, []);
  if (unnameable.length > 0) return refuseFaults(unnameable, written, DEFINITION);
  const fit = fitSchema(DefinitionDocument, parsed.value);
  if (!fit.fits) return refuseFaults(fit.faults, written, DEFINITION);
  const plan = planReport(fit.value);
  if ("faults" in plan) return refuseFaults(plan.faults, written, DEFINITION);

  const document = fit.value;
  return ok({ document, digest: digestOf(document), source: sourceOf(written, document) });
}
