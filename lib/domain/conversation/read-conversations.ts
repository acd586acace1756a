import { formatPath, isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import { keyOf } from "../json/digest";
import type { JsonInput } from "../json/parse-json";
import type { Conversation, Skipped } from "./conversation";
import { findMessages, itemsOf, member, type Located } from "./find-messages";
import { readMessage, skip, type Path, type Reading } from "./read-message";

/** tau-bench counts a reward this close to 1 as a pass. */
const REWARD_TOLERANCE = 1e-6;
/** As deep as a call can lie in a file. */
const CALL_DEPTH = 9;
const PASSED = /^\s*(pass(ed)?|success(ful)?|succeeded|true)\s*$/i;
const FAILED = /^\s*(fail(ed|ure)?|false)\s*$/i;

function findRuns(file: Json): [Json, Path][] {
  if (Array.isArray(file)) {
    const isOneLog = file.some((item) => member(item, "role") !== undefined);
    return isOneLog ? [[file, []]] : file.map((run, index) => [run, [index]]);
  }
  const simulations = member(file, "simulations");
  return Array.isArray(simulations)
    ? simulations.map((run, index) => [run, ["simulations", index]])
    : [[file, []]];
}

const idOf = (value: Json | undefined): string | undefined =>
  typeof value === "string" || typeof value === "number" ? String(value) : undefined;

function labelOf({ task_id, trial, id }: JsonObject): string {
  const tidy = (text: string): string => text.replace(/[^\w-]+/g, "_").slice(0, 40);
  const parts = Object.entries({ task: idOf(task_id), trial: idOf(trial) }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}-${tidy(value)}`,
  );
  return parts.join(".") || tidy(idOf(id) ?? "") || "run";
}

function passedIn(run: JsonObject): boolean | null {
  const reward = run.reward ?? member(run, "reward_info", "reward");
  const score = typeof reward === "string" ? Number.parseFloat(reward) : reward;
  if (typeof score === "number" && Number.isFinite(score)) return Math.abs(score - 1) <= REWARD_TOLERANCE;
  const said = [reward, run.outcome].find((each) => typeof each === "boolean" || typeof each === "string");
  return PASSED.test(String(said)) || (FAILED.test(String(said)) ? false : null);
}

/** The calls of one turn come as items of their own in a log of OpenAI's Responses API. */
function readMessages(items: Located[], reading: Reading): Conversation["messages"] {
  const messages: Conversation["messages"] = [];
  for (const [item, at] of items) {
    const [first, ...rest] = readMessage(item, at, reading);
    const last = messages.at(-1);
    const joins =
      member(item, "type") === "function_call" && last && "role" in last && last.role === "assistant";
    if (joins && first && "role" in first) last.calls.push(...first.calls);
    else if (first) messages.push(first);
    messages.push(...rest);
  }
  return messages;
}

function readRun(
  run: Json,
  at: Path,
  reading: Reading,
  taskOf: (run: JsonObject) => string | null,
): Conversation {
  const about = isJsonObject(run) ? run : {};
  const known = { label: labelOf(about), task: taskOf(about), passed: passedIn(about) };
  const isLog = Array.isArray(run) && run.some((item) => member(item, "role") !== undefined);
  const items = isLog ? itemsOf(run, at) : findMessages(about, at);
  if (items) return { ...known, messages: readMessages(items, reading), unreadable: null };
  const { cause } = skip(
    reading,
    at,
    isJsonObject(run) ? 'has no list of messages in "traj"' : "is not a run",
  );
  return { ...known, messages: [], unreadable: cause };
}

/** Task 0 of one domain is not task 0 of another, so a task is also known by its instruction or domain. */
function tasksIn(file: Json, runs: Json[]): (run: JsonObject) => string | null {
  const domain = member(file, "info", "environment_info", "domain_name");
  const instructions = new Map(
    runs
      .filter((run) => member(run, "info", "task"))
      .map((run) => [idOf(member(run, "task_id")), member(run, "info", "task", "instruction")]),
  );
  return (run) => {
    const id = idOf(run.task_id ?? run.task);
    const context = instructions.get(id) ?? domain;
    return id === undefined
      ? null
      : typeof context === "string"
        ? `${id}@${keyOf(context.toWellFormed()).slice(0, 8)}`
        : id;
  };
}

/** Reads tau-bench's list of runs, tau2-bench's `simulations`, or chat logs, one or a list of them. */
export function readConversations({ value, inexact }: JsonInput): {
  conversations: Conversation[];
  skipped: Skipped[];
} {
  const reading: Reading = { skipped: [], faults: new Map() };
  for (const fault of inexact) {
    for (let depth = 1; depth <= Math.min(CALL_DEPTH, fault.at.length); depth++)
      reading.faults.set(formatPath(fault.at.slice(0, depth)), fault);
  }
  const runs = findRuns(value);
  const taskOf = tasksIn(
    value,
    runs.map(([run]) => run),
  );
  return {
    conversations: runs.map(([run, at]) => readRun(run, at, reading, taskOf)),
    skipped: reading.skipped,
  };
}
