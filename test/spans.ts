import { assembleTrace } from "@/lib/domain/trace/assemble-trace";
import { readTraces } from "@/lib/domain/trace/read-traces";

export const TRACE_ID = "ab".repeat(16);
export const spanId = (number: number) => number.toString(16).padStart(16, "0");

/** Text becomes a string value; anything else is taken to be an AnyValue already. */
const keyValues = (attributes: object) =>
  Object.entries(attributes).map(([key, value]) => ({
    key,
    value: typeof value === "string" ? { stringValue: value } : value,
  }));

const nanos = (ms: number) => String(1_790_000_000_000_000_000n + BigInt(Math.round(ms * 1e6)));

/** A span in OTLP's JSON form. Its times are in milliseconds, and parent 0 is none. */
export const span = (id: number, parent: number, [start, end]: number[], attributes = {}, more = {}) => ({
  traceId: TRACE_ID,
  spanId: spanId(id),
  parentSpanId: parent === 0 ? "" : spanId(parent),
  startTimeUnixNano: nanos(start),
  endTimeUnixNano: nanos(end),
  attributes: keyValues(attributes),
  ...more,
});

export const tool = (name: string, more = {}) => ({
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": name,
  ...more,
});

export const exportOf = (spans: unknown[], resource = {}) => ({
  resourceSpans: [
    { resource: { attributes: keyValues({ "service.name": "bot", ...resource }) }, scopeSpans: [{ spans }] },
  ],
});

/** Each export is read as a file of its own. */
export function traceOf(...exports: (object | string)[]) {
  const parts = exports.map((each) => {
    const read = readTraces("spans.json", typeof each === "string" ? each : JSON.stringify(each));
    if (!read.ok) throw new Error(read.refusal.detail);
    return read.value.parts.get(TRACE_ID);
  });
  return assembleTrace(TRACE_ID, parts);
}
