import { formatPath, isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import { parseJson } from "@/lib/domain/json/parse-json";
import type { JsonInput } from "../read-input";
import { nameNonFinite } from "./non-finite";

const ROLES = ["system", "developer", "user", "assistant", "tool", "function"];

type Path = (string | number)[];

export interface ToolCall {
  /** Where it is in the file, such as `[3].traj[8].tool_calls[0]`. */
  place: string;
  id: Json;
  operation: string;
  payload: JsonObject;
}

export interface Message {
  role: string;
  text: string;
  calls: ToolCall[];
  /** The id of the call whose result this is. */
  answers: Json;
}

export interface Run {
  /** Such as `task-3.trial-0`. Runs of other files, and even of this one, may share it. */
  label: string;
  messages: Message[];
}

/** A part of the file that gave no action. */
export interface Skipped {
  place: string;
  cause: string;
}

interface Reading {
  skipped: Skipped[];
  /** What is inexact in a call, by the call's place. */
  faults: Map<string, string>;
}

/** Reads tau-bench's list of runs, one run alone, or tau2-bench's `simulations`. Any other JSON has no runs. */
export function readRuns({ value, inexact }: JsonInput): { runs: Run[]; skipped: Skipped[] } {
  const reading: Reading = { skipped: [], faults: new Map() };
  for (const { at, message } of inexact) {
    const depth = at.indexOf("tool_calls") + 2;
    reading.faults.set(
      formatPath(at.slice(0, depth)),
      `${formatPath(at.slice(depth))}: ${nameNonFinite(message)}`,
    );
  }

  const found = findRuns(value);
  const runs = found.flatMap(([run, at]) => readRun(run, at, reading));
  return { runs, skipped: runs.length > 0 ? reading.skipped : [] };
}

function findRuns(file: Json): [Json, Path][] {
  if (Array.isArray(file)) return file.map((run, index) => [run, [index]]);
  if (!isJsonObject(file) || !Array.isArray(file.simulations)) return [[file, []]];
  return file.simulations.map((run, index) => [run, ["simulations", index]]);
}

function skip({ skipped }: Reading, at: Path, cause: string): [] {
  skipped.push({ place: formatPath(at), cause });
  return [];
}

function readRun(run: Json, at: Path, reading: Reading): Run[] {
  if (!isJsonObject(run)) return skip(reading, at, "is not a run");
  const key = "traj" in run ? "traj" : "messages";
  const messages = run[key];
  if (!Array.isArray(messages)) return skip(reading, at, 'has no list of messages in "traj"');

  const label = [labelPart("task", run.task_id), labelPart("trial", run.trial)].flat().join(".") || "run";
  return [
    { label, messages: messages.flatMap((each, index) => readMessage(each, [...at, key, index], reading)) },
  ];
}

function labelPart(name: string, value: Json | undefined): string[] {
  if (typeof value !== "string" && typeof value !== "number") return [];
  return [
    `${name}-${String(value)
      .replace(/[^\w-]+/g, "_")
      .slice(0, 40)}`,
  ];
}

function readMessage(message: Json, at: Path, reading: Reading): Message[] {
  if (!isJsonObject(message) || typeof message.role !== "string") {
    return skip(reading, at, 'is not a message with a "role"');
  }
  const role = message.role.trim().toLowerCase();
  if (!ROLES.includes(role)) return skip(reading, at, `has a role that is not one of ${ROLES.join(", ")}`);
  const listed = message.tool_calls ?? [];
  const entries = Array.isArray(listed) ? listed : skip(reading, [...at, "tool_calls"], "is not a list");
  const calls = entries.flatMap((call, index) => {
    const place = [...at, "tool_calls", index];
    return role === "assistant"
      ? readCall(call, place, reading)
      : skip(reading, place, "is not the assistant's call");
  });
  return [
    {
      role,
      text: textOf(message.content).toWellFormed(),
      calls,
      answers: message.tool_call_id ?? message.id ?? null,
    },
  ];
}

function textOf(content: Json | undefined): string {
  if (content === undefined || content === null) return "";
  if (typeof content === "string") return content;
  const isTextPart = (part: Json): part is { text: string } =>
    isJsonObject(part) && typeof part.text === "string";
  if (Array.isArray(content) && content.every(isTextPart)) return content.map(({ text }) => text).join("\n");
  return JSON.stringify(content);
}

function readCall(call: Json, at: Path, reading: Reading): ToolCall[] {
  const place = formatPath(at);
  const fault = reading.faults.get(place);
  if (fault !== undefined) return skip(reading, at, fault);
  if (!isJsonObject(call)) return skip(reading, at, "is not a tool call");

  const { name, arguments: written } = isJsonObject(call.function) ? call.function : call;
  if (typeof name !== "string" || name === "") return skip(reading, at, "has no tool name");
  if (written === undefined) return skip(reading, at, `${name} has no "arguments"`);

  // Models write nothing at all for a tool that takes no arguments.
  const parsed = typeof written === "string" ? parseJson(written.trim() || "{}") : undefined;
  if (parsed?.ok === false) return skip(reading, at, `arguments of ${name}: ${parsed.refusal.detail}`);
  const payload = (parsed ? parsed.value : written) ?? {};
  if (!isJsonObject(payload)) return skip(reading, at, `arguments of ${name}: must be an object`);
  return [{ place, id: call.id ?? null, operation: name, payload }];
}
