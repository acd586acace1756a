import { describeHolders } from "@/lib/contracts/access";
import type { ProposeAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Party } from "@/lib/contracts/fields";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { propose, readProposal, type Proposal } from "@/lib/domain/action/commands/propose";
import { showUnmaskedBundle } from "@/lib/domain/action/views/show-bundle";
import { admit } from "../access/admit";
import type { Caller, KeyCaller, Member } from "../access/caller";
import { checkCitedViews } from "../records/check-cited-views";
import type { Runtime } from "../runtime/runtime";
import { newId, randomHex } from "../store/ids";
import { loadProposal, type Snapshot } from "../store/load-action";
import { saveAction } from "../store/save-action";
import { STALE, untilSaved } from "../store/until-saved";
import { changeAction } from "./change-action";

export interface Proposed {
  bundle: Bundle;
  /** The request id had been used for this very body, so nothing was added. */
  existed: boolean;
}

export function requestIdReused(id: string): Refused {
  return refuse(
    "request-id-reused",
    `This request_id was used for ${id}, with another body. Send that body again, or use a new request_id.`,
  );
}

async function findEarlier(
  runtime: Runtime,
  caller: Caller,
  id: string,
  proposal: Proposal,
): Promise<Result<Proposed>> {
  const earlier = await changeAction(runtime, caller, { id, permission: "action.run" });
  // A case that is no action can have the request id too.
  if (!earlier.ok) return earlier.refusal.code === "not-found" ? requestIdReused(id) : earlier;
  const { action, halt } = earlier.value;
  if (action.requestDigest !== proposal.requestDigest) return requestIdReused(id);
  return ok({ bundle: showUnmaskedBundle(action, halt), existed: true });
}

function admitProposer(caller: KeyCaller, { standing }: Snapshot): Result<Member> {
  return admit(caller, standing, { account: caller.account, permission: "action.run", noun: "account" });
}

async function addAction(
  runtime: Runtime,
  { caller, party }: { caller: KeyCaller; party: Party },
  proposal: Proposal,
  snapshot: Snapshot,
): Promise<Result<Proposed> | typeof STALE> {
  const { account, actsFor } = caller;
  const origin = { id: newId("act"), salt: randomHex(16), account, actsFor, by: party };
  const proposed = propose(proposal, origin, snapshot.world);
  if (!(await saveAction(runtime, snapshot, { ...proposed, validUntil: null }))) return STALE;
  return ok({ bundle: showUnmaskedBundle(proposed.action, snapshot.world.halt), existed: false });
}

export async function proposeAction(
  runtime: Runtime,
  caller: Caller,
  input: ProposeAction,
): Promise<Result<Proposed>> {
  if (caller.kind !== "key") return refuse("forbidden", `This needs ${describeHolders("action.run")}.`);
  const unseeable = await checkCitedViews(runtime, caller, input.input_refs);
  if (unseeable) return unseeable;
  const proposal = readProposal(input);

  const guessed = runtime.guesses.proposal(caller, proposal);
  const hoped = guessed && admitProposer(caller, guessed);
  if (guessed && hoped?.ok) {
    const added = await addAction(runtime, { caller, party: hoped.value.party }, proposal, guessed);
    if (added !== STALE) return added;
  }

  return untilSaved(async () => {
    const snapshot = await loadProposal(runtime, caller, proposal);
    const member = admitProposer(caller, snapshot);
    if (!member.ok) return member;
    if (snapshot.existing !== null) return findEarlier(runtime, caller, snapshot.existing, proposal);
    return addAction(runtime, { caller, party: member.value.party }, proposal, snapshot);
  });
}
