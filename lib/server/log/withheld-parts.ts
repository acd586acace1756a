import type { CaseKind, EvidencePart } from "@/lib/contracts/evidence-file";
import type { JsonObject } from "@/lib/contracts/json";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Action } from "@/lib/domain/action/action";
import { findSecrets } from "@/lib/domain/secret/secret-paths";
import type { Caller } from "../access/caller";
import { catchUpAction } from "../actions/get-action";
import { changeReport } from "../reports/change-report";
import type { Runtime } from "../runtime/runtime";
import { changeStatement } from "../statements/change-statement";
import { readRevisionBody } from "../store/stored-action";
import type { StoredPart } from "./read-rows";

type Reason = Extract<EvidencePart, { state: "withheld" }>["reason"];

/** Why a part of an entry may not go in the file, if it may not. */
export type Withholds = (leaf: JsonObject, part: string) => Reason | undefined;

/** Admits the caller, and brings the case up to date. Gives an action's secrecy, if it has any. */
export async function openCase(
  runtime: Runtime,
  caller: Caller,
  kind: CaseKind,
  id: string,
): Promise<Result<Action["secrecy"]>> {
  const opened =
    kind === "action"
      ? mapResult(await catchUpAction(runtime, caller, id), ({ action }) => action.secrecy)
      : mapResult<unknown, undefined>(
          await (kind === "report"
            ? changeReport(runtime, caller, { id, permission: "report.inspect" })
            : changeStatement(runtime, caller, id, "statement.inspect")),
          () => undefined,
        );
  // Only a caller who has been admitted is told this, and the history is still there.
  return !opened.ok && opened.refusal.code === "erased" ? ok(undefined) : opened;
}

/**
 * A part is hashed whole, so it cannot be masked. One that may hold a secret value goes without its body and its
 * salt, and its digest then confirms no guess. Notes have been masked as they were written, once the path was secret.
 */
export function withholding(
  caller: Caller,
  secrecy: Action["secrecy"],
  parts: readonly StoredPart[],
): Withholds {
  const holdsSecret = ({ part, body }: StoredPart): boolean =>
    part === "revision" && findSecrets(readRevisionBody(body).payload, secrecy?.paths ?? []).length > 0;
  const secretSince = secrecy && parts.some(holdsSecret) ? secrecy.since : undefined;

  return (leaf, part) => {
    // An agent may not read the rules that it works under.
    if (leaf.kind === "account-event") return caller.kind === "key" ? "not-permitted" : undefined;
    if (secretSince === undefined || part === "passkey") return undefined;
    const masked = part === "note" && typeof leaf.at === "string" && Date.parse(leaf.at) > secretSince;
    return masked ? undefined : "secret";
  };
}
