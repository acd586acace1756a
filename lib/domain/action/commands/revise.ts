import type { ReviseAction } from "@/lib/contracts/action-commands";
import { LIMITS } from "@/lib/contracts/limits";
import { ok } from "@/lib/contracts/result";
import { digestOf } from "../../json/digest";
import type { Action, Content } from "../action";
import { advance } from "../advance";
import { assessRevision } from "../assess-revision";
import { ruling } from "../progress";
import { findObjection } from "../repeats";
import type { CommandRule } from "./command";
import { unlessCurrent, unlessOpen, unlessUnder } from "./guards";

function revisedContent({ content, assessment }: Action, input: ReviseAction): Content {
  return {
    // A derived target follows the new payload, rather than clash with the one stated for the old.
    statedTarget: input.target ?? (assessment.targetDerived ? "" : assessment.target),
    payload: input.payload ?? content.payload,
    inputRefs: input.input_refs ?? content.inputRefs,
    narrative: content.narrative,
  };
}

export const revise: CommandRule<"revise"> = (progress, { by: { party }, input }, world) => {
  const { action } = progress;
  const refusal = unlessOpen(action) ?? unlessCurrent(action, input.binding);
  if (refusal) return refusal;

  const { id, actor, operation } = action;
  const content = revisedContent(action, input);
  const assessment = assessRevision({ actor, operation }, content, world.inForce, world.now);
  const digests = { payloadDigest: digestOf(content.payload), refsDigest: digestOf(content.inputRefs) };
  const unchanged =
    digests.payloadDigest === action.revision.payloadDigest &&
    digests.refsDigest === action.revision.refsDigest &&
    assessment.target === action.assessment.target &&
    assessment.misfit === null;
  if (unchanged) return ok(progress);
  const full = unlessUnder(action.revision.number, LIMITS.revisions, "revisions");
  if (full) return full;

  const revision = { number: action.revision.number + 1, by: party, at: world.now, ...digests };
  const revisers = party.kind === "person" ? [...new Set([...action.revisers, party.id])] : action.revisers;
  const repeatOf = findObjection({ id, operation, revision, assessment }, world.objections)?.action ?? null;
  return ok(
    advance(progress, {
      at: world.now,
      by: party,
      cause: "revised",
      facts: { content, revision, assessment, revisers, repeatOf },
      event: (after) => ({
        type: "action.revised",
        data: {
          ...ruling(after),
          revision: revision.number,
          binding: after.binding,
          reason: input.reason ?? null,
        },
      }),
    }),
  );
};
