import { keyOf } from "../json/digest";
import type { Action, Facts } from "./action";
import type { Objection } from "./world";

export const REPEAT_WINDOW_MS = 24 * 60 * 60 * 1000;

/**
 * The first objection to another action with the same operation, target and payload, made since a day
 * before this revision. Counting from the revision means that waiting does not outlast an objection.
 */
export function findObjection(
  action: Pick<Action, "id" | "operation"> & Pick<Facts, "revision" | "assessment">,
  objections: readonly Objection[],
): Objection | undefined {
  const { id, operation, revision, assessment } = action;
  return objections.find(
    (objection) =>
      objection.action !== id &&
      objection.operation === operation &&
      objection.payloadDigest === revision.payloadDigest &&
      objection.at > revision.at - REPEAT_WINDOW_MS &&
      objection.targetDigest === keyOf(assessment.target),
  );
}
