import { createHash } from "node:crypto";
import type { ProposeAction } from "@/lib/contracts/action-commands";
import { shorten } from "@/lib/domain/text/phrases";
import { comparableText } from "@/lib/sdk/exact-json";
import { citeResults, EXCERPT_CHARS, toToolResult, type ToolResult } from "./cite-results";
import type { Run, ToolCall } from "./read-runs";

const FINGERPRINT_DIGITS = 12;

export interface PlannedCall {
  place: string;
  proposal: ProposeAction;
}

/**
 * The proposals of each run, in order. Recorded call ids repeat and task ids recur from file to file, so a run
 * is named by what was said and called in it, and a call by its position.
 */
export function planReplay(runs: readonly Run[]): PlannedCall[][] {
  const seen = new Map<string, number>();
  return runs.map((run) => {
    const name = `${run.label}.${fingerprint(run)}`;
    const copy = (seen.get(name) ?? 0) + 1;
    seen.set(name, copy);
    return planRun(run, copy === 1 ? name : `${name}.${copy}`);
  });
}

function fingerprint({ messages }: Run): string {
  const content = messages.map(({ role, text, calls, answers }) => [
    role,
    text,
    answers,
    calls.map(({ id, operation, payload }) => [id, operation, payload]),
  ]);
  return createHash("sha256").update(comparableText(content)).digest("hex").slice(-FINGERPRINT_DIGITS);
}

function planRun({ messages }: Run, runId: string): PlannedCall[] {
  const planned: PlannedCall[] = [];
  const results: ToolResult[] = [];
  const lastWords = new Map<string, string>();
  let unanswered: ToolCall[] = [];

  for (const { role, text, calls, answers } of messages) {
    const hasText = text.trim() !== "";
    if (hasText) lastWords.set(role, shorten(text, EXCERPT_CHARS));
    if (role === "tool") {
      // Where the ids do not tell, results come in the order of their calls.
      const index = Math.max(
        0,
        unanswered.findIndex(({ id }) => id === answers),
      );
      const [call] = unanswered.splice(index, 1);
      if (call && hasText) results.push(toToolResult(call, text));
    } else {
      unanswered = [...calls];
    }

    for (const call of calls) {
      const request = lastWords.get("user");
      const proposal: ProposeAction = {
        request_id: `${runId}/call-${planned.length + 1}`,
        run_id: runId,
        proposed_action: { operation: call.operation, payload: call.payload },
        input_refs: [
          ...(request === undefined ? [] : [{ ref: "conversation/last-user-message", excerpt: request }]),
          ...citeResults(call, results),
        ],
        narrative: lastWords.get("assistant"),
      };
      planned.push({ place: call.place, proposal });
    }
  }
  return planned;
}
