import type { Trace } from "@/lib/contracts/trace";
import { counted } from "../text/phrases";
import { draftEvents } from "./draft-events";
import { inOrder, relatedMoments, unrelatedMoments, type Moment } from "./moments";
import { SPAN_LIMITS, type Span, type SpanPart } from "./span";
import { treeOf, type SpanTree } from "./span-tree";
import { joinPasts, Streams, type Draft, type Past } from "./streams";

const CIRCLE = "Its spans' parents, links and times run in a circle, so their order is not known.";

function timed(draft: Draft, { times }: Span, side: "start" | "end"): Draft {
  if (!times) return draft;
  const at = new Date(Number(BigInt(times[side]) / 1_000_000n)).toISOString();
  return { ...draft, fields: { at, ...draft.fields } };
}

/** `completed` closes the record, so it follows every event but those that are known to have outlived the root. */
function placeEvents(spans: SpanTree["spans"], moments: readonly Moment[]): Trace["events"] {
  const drafts = draftEvents(spans);
  const streams = new Streams();
  const pasts = new Map<Moment, Past>();
  const afterRoot = new Set<Moment>();
  let closed: Past = [];
  for (const moment of moments) {
    const { of, next } = moment;
    let past = pasts.get(moment) ?? [];
    pasts.delete(moment);
    if (of) {
      for (const draft of drafts.get(of.span.id)?.[of.side] ?? [])
        past = streams.add(timed(draft, of.span, of.side), of.span.service, past);
      if (!afterRoot.has(moment)) closed = joinPasts(closed, past);
    }
    for (const each of next) {
      pasts.set(each, joinPasts(past, pasts.get(each) ?? []));
      if (afterRoot.has(moment) || (of?.span.ending && of.side === "end")) afterRoot.add(each);
    }
  }

  for (const span of spans.values()) {
    if (!span.ending) continue;
    const { outcome, task } = span.ending;
    const fields = { outcome, ...(task !== undefined && { task }) };
    streams.add(
      timed({ id: `${span.id}.completed`, type: "completed", fields }, span, "end"),
      span.service,
      closed,
    );
  }
  return streams.events;
}

/** The same for the same spans, in whatever order and batches they came, and however often. */
export function fromSpans(parts: readonly SpanPart[]): Pick<Trace, "events" | "faults"> {
  const { spans, faults } = treeOf(parts.flatMap((part) => part.spans));
  if (spans.size > SPAN_LIMITS.traceSpans)
    return { events: [], faults: [`It has more than ${counted(SPAN_LIMITS.traceSpans, "span")}.`] };
  const ordered = inOrder(relatedMoments(spans));
  if (!ordered) faults.push(CIRCLE);
  return {
    events: placeEvents(spans, ordered ?? unrelatedMoments(spans)),
    faults: [...faults, ...parts.flatMap((part) => part.faults)].sort(),
  };
}
