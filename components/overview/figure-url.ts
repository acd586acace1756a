import { STATUSES } from "@/components/review/status-tag";
import type { FigureFilter } from "@/lib/contracts/overview";
import { formatMoment } from "./figures";
import { AUTHORITIES, keysOf, NO_DECISION, ROOT_CAUSES, RULINGS, SETTLERS, SPANS } from "./labels";

export const PERIOD_PARAMS = ["days", "from", "to", "zone"] as const;

export function zoneOf(params: URLSearchParams): string {
  return params.get("zone") ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The overview's period, which a list's link carries so that the way back leads to the same one. */
export function periodParams(params: URLSearchParams): Record<string, string> {
  return Object.fromEntries([...params].filter(([name]) => PERIOD_PARAMS.some((each) => each === name)));
}

export interface Figure {
  filter: FigureFilter;
  /** The filter in words. */
  terms: string[];
  period: string;
}

function describePeriod({ since, until }: FigureFilter, zone: string): string {
  if (!since && !until) return "Whenever proposed";
  const from = since ? ` from ${formatMoment(since, zone)}` : "";
  return `Proposed${from}${until ? ` until ${formatMoment(until, zone)}` : ""}, ${zone} time`;
}

/** Null if the URL holds a value that means nothing: leaving it out would list other cases than were asked for. */
export function readFigure(params: URLSearchParams): Figure | null {
  const terms: string[] = [];
  const unknown: string[] = [];
  function read<Key extends string, Label>(
    name: string,
    labels: Record<Key, Label>,
    say: (label: Label, key: Key) => string,
  ): Key | undefined {
    const key = keysOf(labels).find((each) => each === params.get(name));
    if (key) terms.push(say(labels[key], key));
    else if (params.has(name)) unknown.push(name);
    return key;
  }

  const rule = params.get("rule") ?? undefined;
  if (rule) terms.push(`Rule ${rule}`);
  const filter: FigureFilter = {
    since: params.get("since") ?? undefined,
    until: params.get("until") ?? undefined,
    rule,
    status: read("status", STATUSES, ({ word }) => word),
    authority: read("authority", AUTHORITIES, String),
    wait: read("wait", { ...SPANS, ...NO_DECISION }, (label, key) =>
      key in SPANS ? `Decided in ${label.toLowerCase()}` : label,
    ),
    decision: read("decision", { ...RULINGS, any: "Decided by people" }, String),
    settled_by: read("settled_by", SETTLERS, String),
    age: read("age", { ...SPANS, any: "any time" }, (label) => `Unresolved for ${label.toLowerCase()}`),
    cause: read(
      "cause",
      { ...ROOT_CAUSES, any: "any cause" },
      (label) => `Invalidated: ${label.toLowerCase()}`,
    ),
  };
  try {
    return unknown.length > 0 ? null : { filter, terms, period: describePeriod(filter, zoneOf(params)) };
  } catch {
    return null;
  }
}
