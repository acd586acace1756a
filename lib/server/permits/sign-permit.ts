import { sign } from "node:crypto";
import type { Action } from "@/lib/domain/action/action";
import { permitExpiry } from "@/lib/domain/action/settlement";
import type { PermitKey } from "./permit-key";

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString("base64url");

/**
 * A JWT made only from what the start recorded. Ed25519 signatures are deterministic, so a replayed
 * start gets the same permit from any process, and none needs storing.
 */
export function signPermit({ privateKey, publicKey }: PermitKey, action: Action): string {
  if (!action.execution) throw new Error(`${action.id} has not started, so it has no permit`);
  const claims = {
    jti: action.id,
    sub: action.actor,
    account: action.account,
    operation: action.operation,
    target: action.assessment.target,
    payload_digest: action.revision.payloadDigest,
    iat: Math.floor(action.execution.startedAt / 1000),
    exp: permitExpiry(action.execution) / 1000,
  };
  const signed = `${encode({ alg: "EdDSA", typ: "JWT", kid: publicKey.kid })}.${encode(claims)}`;
  return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString("base64url")}`;
}
