import { judgeTrace } from "@/lib/domain/trace/judge-trace";
import { compileProperties as compile, readProperties } from "@/lib/domain/trace/properties";

export function compileProperties(...properties: object[]) {
  const text = JSON.stringify({
    properties: properties.map((each, index) => ({ id: `p${index}`, version: 1, ...each })),
  });
  const read = readProperties({ text, format: "json" });
  if (!read.ok) throw new Error(read.refusal.detail);
  return compile(read.value.document);
}

export const minute = (count: number) => new Date(Date.UTC(2026, 9, 1, 10, count)).toISOString();

/** Its id gives its stream and number: `g2` is the second of the stream g. */
export const event = (id: string, type: string, more = {}) => ({
  id,
  stream: id[0],
  seq: Number(id.slice(1)),
  type,
  actor: "bot",
  operation: "refund",
  target: "order:1",
  at: minute(0),
  ...more,
});

/** Such as "pass", or "fail g1 b1" with the decisive events. */
export function verdictOf(property: object, events: object[], more = {}) {
  const [objection] = judgeTrace(compileProperties(property), {
    id: "t",
    events,
    effects: "shown",
    faults: [],
    ...more,
  });
  return objection ? [objection.status, ...objection.events].join(" ") : "pass";
}
