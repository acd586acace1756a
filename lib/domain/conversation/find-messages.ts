import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import type { Path } from "./read-message";

export type Located = [value: Json, at: Path];

/** Loggers keep a request as it was sent, so its messages may lie a step or two down. */
const LISTS = [
  ["traj"],
  ["messages"],
  ["request", "messages"],
  ["request", "body", "messages"],
  ["body", "messages"],
];
/** They keep the model's reply apart from those, and it holds the run's last calls. */
const REPLIES = ["choices", "response", "completion", "output"];

export function member(value: Json | undefined, ...path: string[]): Json | undefined {
  return path.reduce((within, key) => (isJsonObject(within) ? within[key] : undefined), value);
}

export const itemsOf = (list: Json[], at: Path): Located[] =>
  list.map((item, index) => [item, [...at, index]]);

/** What is in no known shape, or is one of several choices, is given as it is, and so is found unreadable. */
function unwrap(reply: Json, at: Path): Located[] {
  if (typeof reply === "string") return [[{ role: "assistant", content: reply }, at]];
  if (Array.isArray(reply))
    return at.at(-1) === "choices" && reply.length > 1
      ? [[reply, at]]
      : itemsOf(reply, at).flatMap((item) => unwrap(...item));
  if (!isJsonObject(reply) || "role" in reply) return [[reply, at]];
  const key = ["body", "choices", "message", "output"].find((each) => reply[each]);
  return key === undefined ? [[reply, at]] : unwrap(reply[key] ?? null, [...at, key]);
}

/** Undefined if it has no list of them. */
export function findMessages(run: JsonObject, at: Path): Located[] | undefined {
  const path = LISTS.find((each) => Array.isArray(member(run, ...each))) ?? [];
  const list = member(run, ...path);
  if (!Array.isArray(list)) return undefined;
  const key = REPLIES.find((each) => run[each]);
  const last = list.at(-1) ?? null;
  const repeatsLast = ([reply]: Located): boolean =>
    member(last, "role") === "assistant" &&
    ["content", "tool_calls"].every(
      (field) => JSON.stringify(member(reply, field)) === JSON.stringify(member(last, field)),
    );
  const replies = key === undefined ? [] : unwrap(run[key] ?? null, [...at, key]);
  return [...itemsOf(list, [...at, ...path]), ...replies.filter((reply) => !repeatsLast(reply))];
}
