import { formatPath, isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import { parseJson, type Ambiguity } from "../json/parse-json";
import type { Message, Skipped, ToolCall } from "./conversation";
import { nameNonFinite } from "./non-finite";

const ROLES = ["system", "developer", "user", "assistant", "tool", "function"];

export type Path = (string | number)[];

export interface Reading {
  skipped: Skipped[];
  /** What is inexact, under the place of each thing that holds it. */
  faults: Map<string, Ambiguity>;
}

export function skip({ skipped }: Reading, at: Path, cause: string): Skipped {
  const part = { place: formatPath(at), cause };
  skipped.push(part);
  return part;
}

function textOf(content: Json | undefined): string {
  if (content === undefined || content === null) return "";
  if (typeof content === "string") return content.toWellFormed();
  const isTextPart = (part: Json): part is { text: string } =>
    isJsonObject(part) && typeof part.text === "string";
  if (Array.isArray(content) && content.every(isTextPart))
    return textOf(content.map(({ text }) => text).join("\n"));
  return JSON.stringify(content);
}

export function readPayload(name: string, written: Json | undefined): JsonObject | string {
  if (written === undefined) return `${name} has no "arguments"`;
  // Models write nothing at all for a tool that takes no arguments.
  const parsed = typeof written === "string" ? parseJson(written.trim() || "{}") : undefined;
  if (parsed?.ok === false) return `arguments of ${name}: ${parsed.refusal.detail}`;
  const payload = (parsed ? parsed.value : written) ?? {};
  return isJsonObject(payload) ? payload : `arguments of ${name}: must be an object`;
}

function readCall(call: Json, at: Path, reading: Reading): ToolCall | Skipped {
  if (!isJsonObject(call)) return skip(reading, at, "is not a tool call");
  const { name, input, arguments: written = input } = isJsonObject(call.function) ? call.function : call;
  if (typeof name !== "string" || name === "") return skip(reading, at, "has no tool name");

  const place = formatPath(at);
  const fault = reading.faults.get(place);
  const payload = fault
    ? `${formatPath(fault.at.slice(at.length))}: ${nameNonFinite(fault.message)}`
    : readPayload(name, written);
  if (typeof payload === "string") skip(reading, at, payload);
  return {
    place,
    id: call.call_id ?? call.id ?? null,
    operation: name,
    payload: typeof payload === "string" ? null : payload,
  };
}

function replyOf({
  tool_call_id,
  tool_use_id,
  call_id,
  id,
  name,
  content,
  output,
  error,
  is_error,
}: JsonObject): Message {
  const answers = tool_call_id ?? tool_use_id ?? call_id ?? id ?? null;
  const text = textOf(content ?? output);
  return {
    role: "tool",
    text,
    calls: [],
    answers,
    name: typeof name === "string" ? name : undefined,
    error: error === true || is_error === true,
  };
}

const isBlock = (part: Json, ...types: string[]): part is JsonObject =>
  isJsonObject(part) && types.some((type) => type === part.type);

/** Calls stand under `tool_calls`, under the older `function_call`, or among the blocks of the content. */
function callsOf(message: JsonObject, blocks: Json[], at: Path, reading: Reading): (ToolCall | Skipped)[] {
  const listed = message.tool_calls ?? [];
  if (!Array.isArray(listed)) return [skip(reading, [...at, "tool_calls"], "is not a list")];
  return [
    ...listed.map((call, index) => readCall(call, [...at, "tool_calls", index], reading)),
    ...(message.function_call ? [readCall(message.function_call, [...at, "function_call"], reading)] : []),
    ...blocks.flatMap((block, index) =>
      isBlock(block, "tool_use") ? readCall(block, [...at, "content", index], reading) : [],
    ),
  ];
}

/** One item of a log, which may hold several replies, or a part that cannot be read. */
export function readMessage(message: Json, at: Path, reading: Reading): (Message | Skipped)[] {
  if (!isJsonObject(message)) return [skip(reading, at, 'is not a message with a "role"')];
  if (message.type === "reasoning") return [];
  if (message.type === "function_call_output") return [replyOf(message)];
  const given = message.type === "function_call" ? "assistant" : message.role;
  if (typeof given !== "string") return [skip(reading, at, 'is not a message with a "role"')];
  const role = given.trim().toLowerCase();
  if (!ROLES.includes(role)) return [skip(reading, at, `has a role that is not one of ${ROLES.join(", ")}`)];

  const blocks = Array.isArray(message.content) ? message.content : [];
  if (role !== "assistant") {
    const others = Array.isArray(message.tool_calls) ? message.tool_calls : [];
    for (const index of others.keys())
      skip(reading, [...at, "tool_calls", index], "is not the assistant's call");
  }
  if (role === "tool" || role === "function") return [{ ...replyOf(message), role }];

  const replies = blocks.filter((block) => isBlock(block, "tool_result")).map(replyOf);
  const words = blocks.filter(
    (block) => !isBlock(block, "tool_use", "tool_result", "thinking", "redacted_thinking"),
  );
  const text = textOf(Array.isArray(message.content) ? words : message.content);
  const read =
    role !== "assistant"
      ? []
      : message.type === "function_call"
        ? [readCall(message, at, reading)]
        : callsOf(message, blocks, at, reading);
  const own = { role, text, calls: read.filter((each) => "operation" in each), answers: null };
  return [
    ...replies,
    ...(replies.length > 0 && text === "" ? [] : [own]),
    ...read.filter((each) => "cause" in each),
  ];
}
