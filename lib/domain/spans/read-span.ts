import { Name } from "@/lib/contracts/fields";
import { isJsonObject } from "@/lib/contracts/json";
import { ObligationStatus } from "@/lib/contracts/obligation";
import { asHex, type OtlpSpan } from "@/lib/contracts/routes/otlp-routes";
import { readPayload } from "../conversation/read-message";
import { SAYS_ERROR } from "../trace/from-conversation";
import { Attributes } from "./attributes";
import { parseUnchecked } from "./parse-export";
import { readTurn } from "./read-turn";
import { SPAN_LIMITS, type Call, type Origin, type Span } from "./span";

const FLAG_KNOWS_REMOTE = 0x100;
const FLAG_REMOTE = 0x200;
// OTLP asks for an enum's number, but protobuf's own JSON writers give its name.
const INCOMING_KINDS = new Set<unknown>([2, 5, "SPAN_KIND_SERVER", "SPAN_KIND_CONSUMER"]);
const ERROR_CODES = new Set<unknown>([2, "STATUS_CODE_ERROR"]);

/** Older exporters set no flag, and then only its kind shows that a span was called from outside. */
function isRemote({ flags, kind }: OtlpSpan): boolean {
  return Number(flags) & FLAG_KNOWS_REMOTE ? (Number(flags) & FLAG_REMOTE) !== 0 : INCOMING_KINDS.has(kind);
}

function timesOf({ startTimeUnixNano, endTimeUnixNano }: OtlpSpan): Span["times"] {
  const [start = 0n, end = 0n] = [startTimeUnixNano, endTimeUnixNano].map((time) =>
    typeof time === "string" || Number.isSafeInteger(time) ? BigInt(time ?? 0) : 0n,
  );
  return start > 0n && end >= start ? { start: String(start), end: String(end) } : undefined;
}

/** Checked by hand, since an export can hold so many that a schema would take seconds. */
function linksOf({ links, traceId }: OtlpSpan): string[] {
  return (links ?? []).slice(0, SPAN_LIMITS.links).flatMap((link) => {
    const [trace, id] = isJsonObject(link) ? [link.traceId, link.spanId].map(asHex) : [];
    const isOwn = typeof trace === "string" && trace.toLowerCase() === traceId;
    return isOwn && typeof id === "string" && /^(?!0+$)[0-9a-f]{16}$/i.test(id) ? id.toLowerCase() : [];
  });
}

function argsOf(attributes: Attributes): Call["args"] {
  const written = attributes.json("gen_ai.tool.call.arguments", "ai.toolCall.args");
  // `readPayload` would search megabytes of broken JSON for a place that nobody is told.
  if (typeof written === "string" && written.trim() !== "" && !parseUnchecked(written).ok) return undefined;
  const args = readPayload("", written);
  return typeof args === "string" ? undefined : args;
}

function resultOf(attributes: Attributes): string | undefined {
  const written = attributes.text("ai.toolCall.result");
  if (written === undefined) return attributes.text("gen_ai.tool.call.result");
  // The AI SDK writes even plain text as JSON.
  const parsed = written.startsWith('"') ? parseUnchecked(written) : undefined;
  return parsed?.ok && typeof parsed.value === "string" ? parsed.value.toWellFormed() : written;
}

function readCall({ name, status }: OtlpSpan, attributes: Attributes, failed: boolean): Call | undefined {
  const [named, inName] = /^execute_tool(?: (.+))?$/s.exec(name?.toWellFormed() ?? "") ?? [];
  const operation = attributes.text("gen_ai.tool.name", "ai.toolCall.name") || inName;
  const kind = attributes.text("gen_ai.operation.name");
  if (kind === undefined ? !operation && !named : kind !== "execute_tool") return undefined;

  const failure = failed ? status?.message?.toWellFormed() || attributes.text("error.type") : undefined;
  const text = resultOf(attributes) ?? failure;
  return {
    operation,
    id: attributes.text("gen_ai.tool.call.id", "ai.toolCall.id") || undefined,
    args: argsOf(attributes),
    text,
    error: failed || SAYS_ERROR.test(text ?? ""),
  };
}

function readEnding(attributes: Attributes, fault: (why: string) => void): Span["ending"] {
  const outcome = ObligationStatus.safeParse(attributes.text("obligo.outcome") ?? "unknown");
  const task = Name.optional().safeParse(attributes.text("obligo.task"));
  if (!outcome.success) fault("has an obligo.outcome that is not pass, fail or unknown");
  if (!task.success) fault("has an obligo.task that is not one short line of text");
  return { outcome: outcome.data ?? "unknown", task: task.data };
}

/** What is needed of a span, and what of that is lost. */
export function readSpan(given: OtlpSpan, origin: Origin): { span: Span; faults: string[] } {
  const faults: string[] = [];
  const fault = (why: string): void => void faults.push(`The span ${given.spanId} ${why}.`);
  const attributes = new Attributes(given.attributes);
  const parent = /[^0]/.test(given.parentSpanId ?? "") ? (given.parentSpanId ?? undefined) : undefined;
  const failed = ERROR_CODES.has(given.status?.code) || Boolean(attributes.text("error.type"));

  const call = readCall(given, attributes, failed);
  // Whatever else is absent makes a condition on it unknown, but an absent error would pass for success.
  if (call && Number(given.droppedAttributesCount) > 0) fault("is a tool call that lost attributes");
  const links = linksOf(given);
  const span = {
    id: given.spanId,
    parent,
    remote: isRemote(given),
    links: links.length > 0 ? links : undefined,
    ...origin,
    times: timesOf(given),
    agent: attributes.name("gen_ai.agent.name", "ai.telemetry.functionId"),
    call,
    turn: call ? undefined : readTurn(attributes, failed),
    ending: parent === undefined ? readEnding(attributes, fault) : undefined,
  };
  return { span, faults };
}
