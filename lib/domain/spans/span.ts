import type { JsonObject } from "@/lib/contracts/json";
import type { ObligationStatus } from "@/lib/contracts/obligation";

/** The limits of spans. docs/opentelemetry.md lists them for readers. */
export const SPAN_LIMITS = {
  /** One export, both as it is sent and unpacked. */
  exportMib: 8,
  exportSpans: 10_000,
  /** Small values cost far more to parse than their bytes suggest. */
  exportValues: 500_000,
  links: 128,
  /** Of a structured attribute. */
  valueDepth: 12,
  traceSpans: 100_000,
  /** A turn's text is repeated on each of its calls only while the copies fit in this. */
  turnTextChars: 1_000_000,
} as const;

export interface Call {
  operation?: string;
  id?: string;
  args?: JsonObject;
  text?: string;
  error: boolean;
}

export interface Said {
  role: string;
  text: string;
}

/** One call of a model or an agent. A side that was not recorded, or cannot be read, is null. */
export interface Turn {
  /** Only what is new since the assistant last spoke. */
  input: Said[] | null;
  output: Said[] | null;
  /** Ids of the tool calls that a model asked for. */
  calls: string[];
  failed: boolean;
}

/** What a span's resource says of where it ran. */
export interface Origin {
  /** A digest of all its attributes. */
  resource: string;
  service: string;
  /** Whether no other process could have the same resource. */
  unique: boolean;
}

/** What is kept of a span. It is stored, so a change of shape needs a new importer version. */
export interface Span extends Origin {
  id: string;
  /** A root has none. */
  parent?: string;
  /** Whether its parent is said to be in another process. */
  remote: boolean;
  /** Spans of the same trace. */
  links?: string[];
  /** Nanoseconds since 1970, in decimal. */
  times?: { start: string; end: string };
  agent?: string;
  call?: Call;
  turn?: Turn;
  ending?: { outcome: ObligationStatus; task?: string };
}

export interface SpanPart {
  format: "spans";
  spans: Span[];
  faults: string[];
}
