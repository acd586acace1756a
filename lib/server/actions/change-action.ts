import type { Permission } from "@/lib/contracts/access";
import type { Bundle } from "@/lib/contracts/bundle";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Action } from "@/lib/domain/action/action";
import type { Order } from "@/lib/domain/action/commands/command";
import { transition, type Transition } from "@/lib/domain/action/transition";
import { nextStep } from "@/lib/domain/action/views/next-step";
import { showBundle } from "@/lib/domain/action/views/show-bundle";
import { digestOf } from "@/lib/domain/json/digest";
import { admit, notFound } from "../access/admit";
import type { Caller, Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { ACCOUNT_FENCE } from "../store/fences";
import type { CaseMark } from "../store/find-changed-cases";
import { loadAction, type LoadedAction } from "../store/load-action";
import { saveAction } from "../store/save-action";
import { STALE, untilSaved } from "../store/until-saved";

export interface ActionRequest {
  id: string;
  permission: Permission;
  /** Without one, the action is only brought up to date. */
  order?: Order;
  /** Give the result without saving it. */
  rehearsal?: true;
}

export interface Changed {
  action: Action;
  halt: string | null;
  member: Member;
  replayed: boolean;
  mark: CaseMark;
}

export function bundleFor(member: Member, action: Action, halt: string | null): Bundle {
  const { party, roles, groups } = member;
  return showBundle(action, halt, party.kind === "person" ? { id: party.id, roles, groups } : undefined);
}

export function toBundle(result: Result<Changed>): Result<Bundle> {
  return mapResult(result, ({ member, action, halt }) => bundleFor(member, action, halt));
}

function markOf({ action, version, fences }: LoadedAction): CaseMark {
  return { id: action.id, account: action.account, version, accountSeq: fences[ACCOUNT_FENCE] ?? 0 };
}

/** Saves a transition, if it changed anything, and wakes whoever waited for it. Null if it was stale. */
async function commit(runtime: Runtime, loaded: LoadedAction, next: Transition): Promise<CaseMark | null> {
  const mark = markOf(loaded);
  if (next.events.length === 0 && loaded.world.news.length === 0 && !loaded.due) return mark;
  if (!(await saveAction(runtime, loaded, next))) return null;

  const waits = (action: Action): boolean => nextStep(action, loaded.world.halt).step === "wait";
  if (waits(loaded.action) && !waits(next.action)) runtime.wakeups.caseChanged(mark.id);
  return { ...mark, version: mark.version + 1 };
}

function admitTo(caller: Caller, { standing, action }: LoadedAction, permission: Permission): Result<Member> {
  const anothersAction = caller.kind === "key" && caller.keyKind === "agent" && caller.name !== action.actor;
  if (anothersAction) return notFound("action");
  return admit(caller, standing, { account: action.account, permission, noun: "action" });
}

/** The write path: load, transition, save. Reads take it too, so that they never show a lapsed state. */
export function changeAction(
  runtime: Runtime,
  caller: Caller,
  request: ActionRequest,
): Promise<Result<Changed>> {
  const { id, permission, order, rehearsal } = request;
  const newPayload = order?.type === "revise" ? order.input.payload : undefined;
  const newPayloadDigest = newPayload ? digestOf(newPayload) : null;

  return untilSaved(async () => {
    const loaded = await loadAction(runtime, id, caller, newPayloadDigest);
    if (!loaded) return notFound("action");
    const admitted = admitTo(caller, loaded, permission);
    if (!admitted.ok) return admitted;

    const member = admitted.value;
    const next = transition(loaded.action, order ? { ...order, by: member } : null, loaded.world);
    const mark = rehearsal ? markOf(loaded) : await commit(runtime, loaded, next);
    if (!mark) return STALE;
    if (next.refusal) return { ok: false, refusal: next.refusal };
    return ok({ action: next.action, halt: loaded.world.halt, member, replayed: next.replayed, mark });
  });
}

/** Brings an action up to date on nobody's behalf. */
export function refreshAction(runtime: Runtime, id: string): Promise<Result<null>> {
  return untilSaved(async () => {
    const loaded = await loadAction(runtime, id, null);
    if (!loaded) return notFound("action");
    return (await commit(runtime, loaded, transition(loaded.action, null, loaded.world))) ? ok(null) : STALE;
  });
}
