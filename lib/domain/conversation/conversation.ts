import type { Json, JsonObject } from "@/lib/contracts/json";

export interface ToolCall {
  /** Where it is in the file, such as `[3].traj[8].tool_calls[0]`. */
  place: string;
  id: Json;
  operation: string;
  /** Null if its arguments cannot be read exactly. */
  payload: JsonObject | null;
}

export interface Message {
  role: string;
  text: string;
  calls: ToolCall[];
  /** For a tool's reply: the id and name of its call, as far as it gives them, and whether it is flagged as an error. */
  answers: Json;
  name?: string;
  error?: boolean;
}

/** A part of a file that could not be used. */
export interface Skipped {
  place: string;
  cause: string;
}

export interface Conversation {
  /** Such as `task-3.trial-0`. Runs of other files, and even of this one, may share it. */
  label: string;
  /** Equal for trials of one task. */
  task: string | null;
  /** Null if the file gives none. */
  passed: boolean | null;
  /** What cannot be read keeps its place, since it could have been anything. */
  messages: (Message | Skipped)[];
  /** Why it has no messages at all. */
  unreadable: string | null;
}

/** Without the digest that tells it from another benchmark's task of that id. */
export const taskNameOf = (task: string): string => task.replace(/@[0-9a-f]{8}$/, "");
