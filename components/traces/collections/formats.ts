import type { TraceFormat } from "@/lib/contracts/collection";

export const FORMAT_WORDS: Record<TraceFormat, string> = {
  events: "Event lines",
  conversations: "Chat log or result file",
  spans: "OpenTelemetry spans",
};
