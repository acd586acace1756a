import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import type { Attributes } from "./attributes";
import { parseUnchecked } from "./parse-export";
import type { Said, Turn } from "./span";

const MODEL_OPERATION = /^(?:chat|text_completion|generate_content|ai\.\w+\.do(?:Generate|Stream))$/;

function listIn(value: Json | undefined): JsonObject[] | null {
  const parsed = typeof value === "string" ? parseUnchecked(value) : undefined;
  const list = parsed?.ok ? parsed.value : value;
  return Array.isArray(list) && list.every(isJsonObject) ? list : null;
}

const strings = (values: (Json | undefined)[]): string[] =>
  values.filter((each) => typeof each === "string").map((each) => each.toWellFormed());

/** The conventions have `parts`; the AI SDK has `content`. */
function partsOf({ parts, content }: JsonObject, type: string): JsonObject[] {
  const all = parts ?? content;
  if (typeof all === "string") return type === "text" ? [{ type, content: all }] : [];
  return Array.isArray(all) ? all.filter(isJsonObject).filter((part) => part.type === type) : [];
}

/** What tools replied is left to their own spans. */
function wordsOf(messages: JsonObject[]): Said[] {
  return messages.flatMap((message) => {
    const [role = "assistant"] = strings([message.role]);
    const text = strings(partsOf(message, "text").map((part) => part.content ?? part.text)).join("\n");
    return role === "tool" || text === "" ? [] : { role, text };
  });
}

function readOutput(attributes: Attributes): JsonObject[] | null {
  if (!attributes.has("ai.response.text", "ai.response.toolCalls"))
    return listIn(attributes.json("gen_ai.output.messages"));
  const calls = listIn(attributes.json("ai.response.toolCalls")) ?? [];
  const parts = [
    { type: "text", content: attributes.text("ai.response.text") ?? "" },
    ...calls.map(({ toolCallId = null }) => ({ type: "tool_call", id: toolCallId })),
  ];
  return [{ role: "assistant", parts }];
}

/** Each call of a model is sent the whole history, of which only the end is new. */
export function readTurn(attributes: Attributes, failed: boolean): Turn | undefined {
  const isModel = ["gen_ai.operation.name", "ai.operationId"].some((key) =>
    MODEL_OPERATION.test(attributes.text(key) ?? ""),
  );
  if (!isModel && !attributes.has("gen_ai.input.messages", "gen_ai.output.messages")) return undefined;

  const history = listIn(attributes.json("gen_ai.input.messages", "ai.prompt.messages"));
  const spoke = history?.findLastIndex(({ role }) => role === "assistant" || role === "model") ?? -1;
  const output = readOutput(attributes) ?? (failed ? [] : null);
  // Several messages are alternatives, or the several turns of an agent.
  const [only] = isModel && output?.length === 1 ? output : [];
  return {
    input: history && wordsOf(history.slice(spoke + 1)),
    output: output && wordsOf(output),
    calls: partsOf(only ?? {}, "tool_call").map(({ id }) => strings([id])[0] ?? ""),
    failed,
  };
}
