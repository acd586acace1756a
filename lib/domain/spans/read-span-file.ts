import { isJsonObject, type Json } from "@/lib/contracts/json";
import { OtlpExport } from "@/lib/contracts/routes/otlp-routes";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { validate } from "../json/validate";
import { sentence } from "../text/phrases";
import { parseExport } from "./parse-export";
import { readExport, spanPartOf, type SpanParts } from "./read-export";

const TRACE_ID = /"traceId"\s*:\s*"([0-9a-f]{32})"/gi;

export const isExport = (value: Json): boolean => isJsonObject(value) && "resourceSpans" in value;

/** The collector writes these to the same file, if it is told to. */
const isOtherSignal = (value: Json): boolean =>
  isJsonObject(value) && ("resourceMetrics" in value || "resourceLogs" in value);

function exportIn(text: string): Result<OtlpExport> {
  const parsed = parseExport(text);
  if (!parsed.ok) return parsed;
  if (isExport(parsed.value)) return validate(OtlpExport, parsed.value);
  return isOtherSignal(parsed.value) ? ok({}) : refuse("invalid-request", "It has no resourceSpans.");
}

/** What cannot be read is a gap in each trace that it names. If it names none, it counts as a trace that is unknown. */
export function readSpanFile(name: string, pieces: readonly { place: string; text: string }[]): SpanParts {
  const parts: SpanParts = new Map();
  for (const { place, text } of pieces) {
    const nameless = place === "" ? name : `${name}: ${place.toLowerCase()}`;
    const given = exportIn(text);
    if (given.ok) {
      for (const { trace, why } of readExport(given.value, parts))
        if (trace === undefined) spanPartOf(parts, nameless).faults.push(why);
      continue;
    }
    const why = sentence(`${place || "The export"} of ${name} cannot be read: ${given.refusal.detail}`);
    const named = new Set(Array.from(text.matchAll(TRACE_ID), ([, id = ""]) => id.toLowerCase()));
    for (const trace of named.size > 0 ? named : [nameless]) spanPartOf(parts, trace).faults.push(why);
  }
  return parts;
}
