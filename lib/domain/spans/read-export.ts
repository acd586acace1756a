import { formatPath, isJsonObject } from "@/lib/contracts/json";
import { OtlpSpan, TraceId, type OtlpExport } from "@/lib/contracts/routes/otlp-routes";
import { keyOf } from "../json/digest";
import { fitSchema } from "../json/validate";
import { Attributes } from "./attributes";
import { readSpan } from "./read-span";
import type { Origin, SpanPart } from "./span";

/** By the id of their trace. */
export type SpanParts = Map<string, SpanPart>;

export interface Rejection {
  /** Undefined if that is what cannot be read. */
  trace: string | undefined;
  why: string;
}

export function spanPartOf(parts: SpanParts, trace: string): SpanPart {
  const part = parts.get(trace) ?? { format: "spans", spans: [], faults: [] };
  parts.set(trace, part);
  return part;
}

/** Replicas share a service's name, and containers share process ids, so neither is enough. */
function originOf(resource: Attributes): Origin {
  const says = (key: string): boolean => Boolean(resource.text(key));
  const hasHost = ["host.id", "host.name", "container.id", "k8s.pod.uid"].some(says);
  return {
    resource: keyOf(JSON.stringify(resource.keys().map((key) => [key, resource.text(key)]))),
    service: resource.name("service.name") ?? "unknown_service",
    unique: says("service.instance.id") || (hasHost && says("process.pid")),
  };
}

/** Adds an export's spans to the parts of their traces, and gives those that cannot be read. Each is a gap in its trace. */
export function readExport({ resourceSpans }: OtlpExport, parts: SpanParts): Rejection[] {
  const rejections: Rejection[] = [];
  for (const { resource, scopeSpans } of resourceSpans ?? []) {
    let origin: Origin | undefined;
    for (const given of (scopeSpans ?? []).flatMap(({ spans }) => spans ?? [])) {
      const fit = fitSchema(OtlpSpan, given);
      if (fit.fits) {
        origin ??= originOf(new Attributes(resource?.attributes));
        const { span, faults } = readSpan(fit.value, origin);
        const part = spanPartOf(parts, fit.value.traceId);
        part.spans.push(span);
        part.faults.push(...faults);
        continue;
      }
      const [fault] = fit.faults;
      const why = `A span cannot be read: ${formatPath(fault?.path ?? []) || "it"} ${fault?.message ?? ""}.`;
      const trace = TraceId.safeParse(isJsonObject(given) && given.traceId).data;
      if (trace !== undefined) spanPartOf(parts, trace).faults.push(why);
      rejections.push({ trace, why });
    }
  }
  return rejections;
}
