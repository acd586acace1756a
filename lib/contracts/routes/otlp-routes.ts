import { z } from "zod";
import { isJsonObject, type Json } from "../json";
import type { RouteTable } from "./route";

// OTLP's messages in their JSON form, as far as Obligo reads them. Any field may be null or absent, and others are ignored.

/** Protobuf gives an id as bytes. */
export const asHex = (id: unknown): unknown =>
  id instanceof Uint8Array && id.length <= 16
    ? Array.from(id, (byte) => byte.toString(16).padStart(2, "0")).join("")
    : id;

function hexId(pattern: string, message: string): z.ZodType<string> {
  return z.preprocess(
    asHex,
    z
      .string(message)
      .regex(new RegExp(`^${pattern}$`), message)
      .toLowerCase(),
  );
}

export const TraceId = hexId("(?!0+$)[0-9a-fA-F]{32}", "must be 16 bytes (in JSON, as hex), not all zero");
const SpanId = hexId("(?!0+$)[0-9a-fA-F]{16}", "must be 8 bytes (in JSON, as hex), not all zero");
const ParentId = hexId("([0-9a-fA-F]{16})?", "must be empty, or 8 bytes (in JSON, as hex)");

const Whole = z
  .union([z.string().regex(/^\d{1,20}$/), z.number().min(0)], "must be a whole number")
  .nullish();
const Enum = z.union([z.int(), z.string()], "must be a whole number").nullish();

export interface KeyValue {
  key?: string | null;
  value?: Json;
}

export const isKeyValues = (list: unknown): list is KeyValue[] =>
  Array.isArray(list) && list.every((each) => isJsonObject(each) && typeof (each.key ?? "") === "string");

/** Few attributes are read, so their values are checked only then. */
const Attributes = z
  .custom<KeyValue[]>(isKeyValues, "must be a list of keys and values")
  .meta({ type: "array", items: { type: "object", properties: { key: { type: "string" }, value: {} } } })
  .nullish();

export const OtlpSpan = z.object({
  traceId: TraceId,
  spanId: SpanId,
  parentSpanId: ParentId.nullish(),
  flags: Whole,
  name: z.string().nullish(),
  kind: Enum,
  startTimeUnixNano: Whole,
  endTimeUnixNano: Whole,
  attributes: Attributes,
  droppedAttributesCount: Whole,
  links: z.array(z.unknown()).nullish(),
  status: z.object({ code: Enum, message: z.string().nullish() }).nullish(),
});
export type OtlpSpan = z.output<typeof OtlpSpan>;

const ScopeSpans = z.object({
  spans: z.array(z.unknown().describe("An OTLP Span. One that is not valid is rejected alone")).nullish(),
});

export const OtlpExport = z
  .object({
    resourceSpans: z
      .array(
        z.object({
          resource: z.object({ attributes: Attributes }).nullish(),
          scopeSpans: z.array(ScopeSpans).nullish(),
        }),
      )
      .nullish(),
  })
  .meta({ id: "OtlpExport", description: "OTLP's ExportTraceServiceRequest" });
export type OtlpExport = z.output<typeof OtlpExport>;

export const OtlpReceipt = z
  .object({
    partialSuccess: z
      .object({ rejectedSpans: z.string().describe("A whole number"), errorMessage: z.string() })
      .optional(),
  })
  .meta({ id: "OtlpReceipt", description: "OTLP's ExportTraceServiceResponse" });
export type OtlpReceipt = z.infer<typeof OtlpReceipt>;

export const OtlpStatus = z.object({ message: z.string() }).meta({
  id: "OtlpStatus",
  description: "A google.rpc.Status, which OTLP has in place of a problem document",
});
export type OtlpStatus = z.infer<typeof OtlpStatus>;

export const OTLP_ROUTES = {
  "POST /collections/{name}/v1/traces": {
    summary: "Add spans by OTLP/HTTP. A new name begins a collection",
    access: { to: "account", permission: "trace.add" },
    otlp: true,
    reply: OtlpReceipt,
  },
} satisfies RouteTable;
