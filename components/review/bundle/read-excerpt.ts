import { isJsonObject, type Json } from "@/lib/contracts/json";
import { parseJson } from "@/lib/domain/json/parse-json";
import { labelsOf } from "../payload/field-labels";
import { isScalar, membersOf, type Scalar, walk } from "../payload/json-tree";

const GLANCE = { fields: 12, chars: 80 };

export interface RecordExcerpt {
  value: Json;
  /** Its first few plain, short fields. */
  glance: { label: string; value: Scalar }[];
  /** How many values the glance leaves out. */
  folded: number;
}

function countValues(root: Json): number {
  let count = 0;
  walk(root, (value) => {
    if (isScalar(value) || Object.keys(value).length === 0) count++;
  });
  return count;
}

/** Agents often cite what a tool returned. Null for prose, and for JSON that would not survive parsing exactly. */
export function readExcerpt(text: string): RecordExcerpt | null {
  const parsed = parseJson(text);
  return parsed.ok && membersOf(parsed.value).length > 0 ? glanceAt(parsed.value) : null;
}

export function glanceAt(record: Json): RecordExcerpt {
  const fields = isJsonObject(record) ? membersOf(record) : [];
  const labels = labelsOf(fields.map(([step]) => step));
  const glance = fields
    .flatMap(([, value], index) => (isScalar(value) ? [{ label: labels[index] ?? "", value }] : []))
    .filter(({ label, value }) => label.length + String(value).length <= GLANCE.chars)
    .slice(0, GLANCE.fields);
  return { value: record, glance, folded: countValues(record) - glance.length };
}
