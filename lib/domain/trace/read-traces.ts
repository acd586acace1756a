import type { TraceFormat } from "@/lib/contracts/collection";
import { formatPath, isJsonObject, type Json } from "@/lib/contracts/json";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { EventLine } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { replaceNonFinite } from "../conversation/non-finite";
import { readConversations } from "../conversation/read-conversations";
import { parseLeniently, type JsonInput } from "../json/parse-json";
import { fitSchema } from "../json/validate";
import { isExport, readSpanFile } from "../spans/read-span-file";
import { counted, sentence } from "../text/phrases";
import type { EventPart, Part } from "./assemble-trace";
import { fromConversation } from "./from-conversation";

export interface TraceFile {
  /** A conversation is whole in its own file. A trace of any other format can lie in several. */
  format: TraceFormat;
  /** By the id of their trace. */
  parts: Map<string, Part>;
}

interface Piece {
  /** Such as "Line 7". */
  place: string;
  text: string;
  parsed: Result<JsonInput>;
}

/** Comments and the fences of pasted code would otherwise count as runs that cannot be read. No JSON has such a line. */
const NO_DATA = /(?<![^\r\n])[ \t]*(?:```|#|\/\/)[^\r\n]*/g;

const UNKNOWN_FORMAT =
  "It is in no known format: event lines, chat logs, OTLP JSON, or a tau-bench or tau2-bench result file.";

const parse = (text: string): Result<JsonInput> => {
  const parsed = parseLeniently(text);
  return parsed.ok ? parsed : parseLeniently(replaceNonFinite(text));
};

const isEvent = (value: Json | undefined): boolean =>
  isJsonObject(value) && "trace" in value && "type" in value;

/** A line that is not JSON costs far more than one that is, and is kept with its cause. */
function parseLines(lines: string[]): Result<Piece[]> {
  const pieces: Piece[] = [];
  let damaged = 0;
  for (const [index, text] of lines.entries()) {
    if (text.trim() === "") continue;
    const parsed = parse(text.replace(/,\s*$/, ""));
    if (!parsed.ok && ++damaged > TRACE_LIMITS.damagedLines)
      return refuse(
        "invalid-request",
        `More than ${counted(TRACE_LIMITS.damagedLines, "line")} of it are not JSON.`,
      );
    pieces.push({ place: `Line ${index + 1}`, text, parsed });
  }
  return ok(pieces);
}

/** The whole file if it is one JSON value, and otherwise its lines. A list of events is taken for their lines. */
function piecesOf(written: string): Result<Piece[]> {
  const text = written.replace(NO_DATA, "");
  const whole = parse(text);
  if (whole.ok) {
    const { value, inexact } = whole.value;
    if (!Array.isArray(value) || !value.some(isEvent)) return ok([{ place: "", text, parsed: whole }]);
    const pieces = value.map((item): JsonInput => ({ value: item, inexact: [] }));
    for (const each of inexact) pieces[Number(each.at[0])]?.inexact.push({ ...each, at: each.at.slice(1) });
    return ok(pieces.map((piece, index) => ({ place: `Item ${index + 1}`, text: "", parsed: ok(piece) })));
  }
  const lines = text.split(/\r\n?|\n/, TRACE_LIMITS.fileLines + 1);
  if (lines.length > TRACE_LIMITS.fileLines)
    return refuse(
      "too-large",
      `The file has more than ${counted(TRACE_LIMITS.fileLines, "line")}. Split it.`,
    );
  const [first = "", second] = lines.filter((line) => line.trim() !== "");
  // A document that is laid out over lines begins with a bare bracket, and is not to be read line by line.
  return second === undefined || /^\s*[[{]\s*$/.test(first) ? whole : parseLines(lines);
}

function readEvents(name: string, pieces: Piece[]): TraceFile["parts"] {
  const parts = new Map<string, EventPart>();
  function partOf(id: string): EventPart {
    const part = parts.get(id) ?? { format: "events", events: [], faults: [] };
    parts.set(id, part);
    return part;
  }

  for (const { place, text, parsed } of pieces) {
    const value = parsed.ok ? parsed.value.value : null;
    // Many programs write null for a field that an event does not have.
    const given = isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null))
      : value;
    const fit = fitSchema(EventLine, given);
    const [inexact] = parsed.ok ? parsed.value.inexact : [];
    if (fit.fits && !inexact) {
      const { trace, ...event } = fit.value;
      partOf(trace).events.push(event);
      continue;
    }
    const [fault] = inexact ? [{ path: inexact.at, message: inexact.message }] : fit.fits ? [] : fit.faults;
    const cause = parsed.ok
      ? `${formatPath(fault?.path ?? [])} ${fault?.message ?? ""}`.trim()
      : parsed.refusal.detail;
    const named = isJsonObject(value) ? value.trace : /"trace"\s*:\s*"([^"\\]{1,200})"/.exec(text)?.[1];
    const id =
      typeof named === "string" || typeof named === "number"
        ? String(named)
        : `${name}: ${place.toLowerCase()}`;
    partOf(id).faults.push(sentence(`${place || "The event"} of ${name} cannot be read: ${cause}`));
  }
  return parts;
}

function readChats(name: string, pieces: Piece[]): TraceFile["parts"] | undefined {
  // One message on each line is one conversation.
  const isOneLog =
    pieces.length > 1 &&
    pieces.some(
      ({ parsed }) => parsed.ok && isJsonObject(parsed.value.value) && "role" in parsed.value.value,
    );
  const merged = (): JsonInput => ({
    value: pieces.map(({ parsed }) => (parsed.ok ? parsed.value.value : null)),
    inexact: pieces.flatMap(({ parsed }, index) =>
      parsed.ok ? parsed.value.inexact.map((each) => ({ ...each, at: [index, ...each.at] })) : [],
    ),
  });
  const conversations = isOneLog
    ? readConversations(merged()).conversations
    : pieces.flatMap(({ place, parsed }) =>
        parsed.ok
          ? readConversations(parsed.value).conversations
          : {
              label: "run",
              task: null,
              passed: null,
              messages: [],
              unreadable: `on ${place.toLowerCase()} cannot be read: ${parsed.refusal.detail.replace(/\.$/, "")}`,
            },
      );
  if (!conversations.some(({ messages }) => messages.some((message) => "role" in message))) return undefined;

  const copies = new Map<string, number>();
  return new Map(
    conversations.map((conversation) => {
      const copy = (copies.get(conversation.label) ?? 0) + 1;
      copies.set(conversation.label, copy);
      return [`${name}#${conversation.label}${copy > 1 ? `.${copy}` : ""}`, fromConversation(conversation)];
    }),
  );
}

/** Goes by content. What cannot be read in a file of a known format is kept, as a trace or a part of one that is unknown. */
export function readTraces(name: string, text: string): Result<TraceFile> {
  const pieces = piecesOf(text);
  if (!pieces.ok) return /^[ \t]*[[{]/m.test(text) ? pieces : refuse("invalid-request", UNKNOWN_FORMAT);
  if (pieces.value.some(({ parsed }) => parsed.ok && isEvent(parsed.value.value)))
    return ok({ format: "events", parts: readEvents(name, pieces.value) });
  if (pieces.value.some(({ parsed }) => parsed.ok && isExport(parsed.value.value)))
    return ok({ format: "spans", parts: readSpanFile(name, pieces.value) });
  const parts = readChats(name, pieces.value);
  return parts ? ok({ format: "conversations", parts }) : refuse("invalid-request", UNKNOWN_FORMAT);
}
