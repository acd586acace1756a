import type { ProposeCall } from "@/lib/contracts/call";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { showUnmaskedBundle } from "@/lib/domain/action/views/show-bundle";
import { keyOf } from "@/lib/domain/json/digest";
import type { Member } from "../access/caller";
import { changeAction } from "../actions/change-action";
import { proposeAction, type Proposed } from "../actions/propose-action";
import type { Runtime } from "../runtime/runtime";
import { randomHex } from "../store/ids";

interface Attached {
  /** That of the call's action. */
  request_id: string;
  /** Null until the call's action has been proposed. */
  case_id: string | null;
}

/**
 * Ties a call to an action for good, so that replaying a retry cannot make a second one. A new call retries
 * an equal one whose action is unstarted, or was started or rejected while nobody was waiting to hear it.
 */
async function attach({ prisma }: Runtime, { account, party }: Member, call: ProposeCall): Promise<Attached> {
  const ownRequestId = `${call.label ?? "call"}/${randomHex(8)}`;
  const [requestKey, retryKey] = [keyOf(call.request_id), keyOf(call.retry_key)];
  const [attached] = await prisma.$queryRaw<[Attached]>`
    WITH found AS (
      SELECT c.id
      FROM (
        SELECT action_request_id FROM calls
        WHERE account_id = ${account} AND actor = ${party.name} AND retry_key = ${retryKey}
        ORDER BY made_at DESC LIMIT ${LIMITS.matchedCalls}
      ) recent
      JOIN cases c ON c.account_id = ${account} AND c.actor = ${party.name} AND c.request_id = recent.action_request_id
      WHERE c.id <> ALL (${call.waited_on}::text[]) AND CASE
        WHEN c.status IN ('needs-review', 'authorized') THEN c.expires_at > now()
        WHEN c.status = 'rejected' OR c.started_at IS NOT NULL
          THEN c.status_at > now() - ${LIMITS.unheardMs} * interval '1 millisecond' AND NOT is_waited_on(c)
        ELSE false END
      ORDER BY c.status = 'needs-review', c.created_at LIMIT 1
    ), retried AS (
      -- The lock waits for an erasure, which changes the request id.
      SELECT request_id, run_id FROM cases WHERE id = (SELECT id FROM found) FOR KEY SHARE
    ), call AS (
      INSERT INTO calls (account_id, actor, request_id, retry_key, action_request_id, later_run_id, waiting, made_at)
      VALUES (${account}, ${party.name}, ${requestKey}, ${retryKey},
        coalesce((SELECT request_id FROM retried), ${ownRequestId}),
        (SELECT nullif(${call.run_id ?? null}::text, run_id) FROM retried), true, clock_timestamp())
      ON CONFLICT (account_id, actor, request_id) DO UPDATE SET waiting = true
      RETURNING action_request_id
    )
    SELECT call.action_request_id AS request_id, c.id AS case_id FROM call
    LEFT JOIN cases c ON c.account_id = ${account} AND c.actor = ${party.name} AND c.request_id = call.action_request_id`;
  return attached;
}

/** Unlike a proposal, a call may come again with other input refs or narrative, which are then ignored. */
export async function proposeCall(
  runtime: Runtime,
  member: Member,
  call: ProposeCall,
): Promise<Result<Proposed>> {
  const { proposed_action, input_refs, narrative, run_id } = call;
  const { request_id, case_id } = await attach(runtime, member, call);
  let id = case_id;
  if (id === null) {
    const proposed = await proposeAction(runtime, member.caller, {
      request_id,
      proposed_action,
      input_refs,
      narrative,
      run_id,
    });
    if (proposed.ok || proposed.refusal.code !== "request-id-reused") return proposed;
    // The same call got there first, from another process.
    ({ case_id: id } = await attach(runtime, member, call));
    if (id === null) return proposed;
  }

  const found = await changeAction(runtime, member.caller, { id, permission: "action.run" });
  if (!found.ok) return found;
  const { action, halt } = found.value;
  return ok({ bundle: showUnmaskedBundle(action, halt), existed: true });
}
