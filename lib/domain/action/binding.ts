import { digestOf } from "../json/digest";
import type { Action } from "./action";

/** The digest of exactly what is to be approved. */
export function bindingOf(action: Action): string {
  const { id, account, actor, operation, revision, assessment, epoch, salt } = action;
  return digestOf({
    id,
    revision: revision.number,
    account,
    actor,
    operation,
    target: assessment.target,
    payload: revision.payloadDigest,
    input_refs: revision.refsDigest,
    terms: assessment.termsDigest,
    epoch,
    salt,
  });
}
