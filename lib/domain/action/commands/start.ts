import type { StartAction } from "@/lib/contracts/action-commands";
import { ok, refuse, type Refused } from "@/lib/contracts/result";
import { digestOf, digestOfText } from "../../json/digest";
import { standing } from "../../obligation/history";
import { listed, sentence } from "../../text/phrases";
import type { Action } from "../action";
import { advance } from "../advance";
import { beforeStart } from "../declare-obligations";
import { takenBy } from "../takings";
import type { CommandRule } from "./command";
import { unlessMet, unlessOpen } from "./guards";

function unlessSame(action: Action, input: StartAction): Refused | undefined {
  const differences = [
    ...(input.operation === action.operation ? [] : ["operation"]),
    ...(input.target === action.assessment.target ? [] : ["target"]),
    ...(digestOf(input.payload) === action.revision.payloadDigest ? [] : ["payload"]),
  ];
  if (differences.length === 0) return undefined;
  const detail = `This differs from revision ${action.revision.number} in its ${listed(differences)}. Read the action again, and start exactly its proposed_action.`;
  return refuse("binding-mismatch", detail);
}

export const start: CommandRule<"start"> = (progress, { by, input }, { now, halt }) => {
  const { action } = progress;
  const attemptDigest = digestOfText(input.attempt);

  if (action.execution) {
    const replyWasLost =
      action.execution.attemptDigest === attemptDigest &&
      action.status === "executing" &&
      action.execution.report === null;
    if (replyWasLost && halt === null && !unlessSame(action, input)) return ok(progress);
    return refuse(
      "already-started",
      `An action starts only once, and this one is ${action.status}. Do not run it again.`,
    );
  }

  const refusal =
    unlessOpen(action) ??
    (halt === null
      ? undefined
      : refuse("halted", `${sentence(`The account is halted: ${halt}`)} Wait until that is lifted.`)) ??
    unlessSame(action, input) ??
    unlessMet(action, beforeStart(action));
  if (refusal) return refusal;

  const settleBy = now + action.assessment.settleWithinMs;
  return ok(
    advance(progress, {
      at: now,
      by: by.party,
      facts: {
        execution: {
          attemptDigest,
          startedAt: now,
          settleBy,
          report: null,
          reportCount: 0,
          sightings: [],
          resolution: null,
        },
      },
      event: (after) => ({
        type: "action.started",
        data: { ...standing(after), binding: after.binding, ...takenBy(after) },
      }),
    }),
  );
};
