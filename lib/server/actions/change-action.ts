import type { Permission } from "@/lib/contracts/access";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Observation } from "@/lib/contracts/observation";
import type { Confirmation } from "@/lib/contracts/passkey-assertion";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Action } from "@/lib/domain/action/action";
import type { Order } from "@/lib/domain/action/commands/command";
import { transition } from "@/lib/domain/action/transition";
import { nextStep } from "@/lib/domain/action/views/next-step";
import { showBundle, showUnmaskedBundle } from "@/lib/domain/action/views/show-bundle";
import { admit, notFound } from "../access/admit";
import type { Caller, Member } from "../access/caller";
import { missingCase } from "../erasure/missing-case";
import type { Runtime } from "../runtime/runtime";
import { ACCOUNT_FENCE } from "../store/fences";
import type { CaseMark } from "../store/find-changed-cases";
import { loadAction, type LoadedAction } from "../store/load-action";
import { saveAction, type Saved } from "../store/save-action";
import { STALE, untilSaved } from "../store/until-saved";

export interface ActionRequest {
  id: string;
  permission: Permission;
  /** Without one, the action is only brought up to date. */
  order?: Order;
  /** Give the result without saving it. */
  rehearsal?: true;
  /** The record to keep of the observation that the order carries, given the time. */
  observation?: (now: number) => Observation;
  /** The version at which the action was chosen for this order. At any other, the try is stale. */
  version?: number;
  /** Checks the passkey's answer that came with the order. It runs after the load, so the save finds a removal. */
  confirm?: (member: Member, action: Action, now: number) => Promise<Result<Confirmation>>;
}

/** These orders read nothing that their action did not already. */
type Step = Pick<ActionRequest, "id" | "permission" | "confirm"> & {
  order: Extract<Order, { type: "decide" | "start" | "report" }>;
};

export interface Changed {
  action: Action;
  halt: string | null;
  member: Member;
  replayed: boolean;
  mark: CaseMark;
  now: number;
}

export function bundleFor(member: Member, action: Action, halt: string | null): Bundle {
  const { party, roles, groups } = member;
  return showBundle(action, halt, party.kind === "person" ? { id: party.id, roles, groups } : undefined);
}

/** An agent is admitted only to its own actions, and needs their secret values to start them. */
export function toBundle(result: Result<Changed>): Result<Bundle> {
  return mapResult(result, ({ member, action, halt }) =>
    member.caller.kind === "key" && member.caller.keyKind === "agent"
      ? showUnmaskedBundle(action, halt)
      : bundleFor(member, action, halt),
  );
}

function markOf({ action, version, fences }: LoadedAction): CaseMark {
  return { id: action.id, account: action.account, version, accountSeq: fences[ACCOUNT_FENCE] ?? 0 };
}

/** A change that only refreshes figures, such as how much of an allowance is used, is worked out again next time. */
function isWorthSaving(loaded: LoadedAction, { action, events }: Saved): boolean {
  const heard =
    loaded.newSecrets || loaded.world.news.length > 0 || action.citations !== loaded.action.citations;
  return events.length > 0 || heard || loaded.due || action.verdicts !== loaded.action.verdicts;
}

/** Saves a transition, if it changed anything, and wakes whoever waited for it. Null if it was stale. */
async function commit(runtime: Runtime, loaded: LoadedAction, next: Saved): Promise<CaseMark | null> {
  const mark = markOf(loaded);
  if (!next.observation && !isWorthSaving(loaded, next)) return mark;
  if (!(await saveAction(runtime, loaded, next))) return null;

  const waits = (action: Action): boolean => nextStep(action, loaded.world.halt).step === "wait";
  if (waits(loaded.action) && !waits(next.action)) runtime.wakeups.caseChanged(mark.id);
  return { ...mark, version: mark.version + 1 };
}

export function admitTo(
  caller: Caller,
  { standing, action }: LoadedAction,
  permission: Permission,
): Result<Member> {
  const anothersAction = caller.kind === "key" && caller.keyKind === "agent" && caller.name !== action.actor;
  if (anothersAction) return notFound("action");
  return admit(caller, standing, { account: action.account, permission, noun: "action" });
}

/** One load, transition and save. */
export async function tryChange(
  runtime: Runtime,
  caller: Caller,
  { id, permission, order, rehearsal, observation, version, confirm }: ActionRequest,
): Promise<Result<Changed> | typeof STALE> {
  const loaded = await loadAction(runtime, id, caller, order);
  if (!loaded) return missingCase(runtime, caller, { id, kind: "action", permission });
  const admitted = admitTo(caller, loaded, permission);
  if (!admitted.ok) return admitted;
  if ((version ?? loaded.version) !== loaded.version) return STALE;

  const { world } = loaded;
  const member = admitted.value;
  const by = confirm ? { ...member, confirmation: await confirm(member, loaded.action, world.now) } : member;
  const next = transition(loaded.action, order ? { ...order, by } : null, world);
  const saved = { ...next, observation: next.refusal ? undefined : observation?.(world.now) };
  const mark = rehearsal ? markOf(loaded) : await commit(runtime, loaded, saved);
  if (!mark) return STALE;
  if (next.refusal) return { ok: false, refusal: next.refusal };
  return ok({ action: next.action, halt: world.halt, member, replayed: next.replayed, mark, now: world.now });
}

/** A transition and save without the load. Undefined unless the order was carried out, since only a save tests a guess. */
async function tryGuess(
  runtime: Runtime,
  caller: Caller,
  { id, permission, order }: Step,
): Promise<Result<Changed> | undefined> {
  const guessed = runtime.guesses.action(id, caller);
  const member = guessed && admitTo(caller, guessed, permission);
  if (!guessed || !member?.ok) return undefined;

  const { world } = guessed;
  const next = transition(guessed.action, { ...order, by: member.value }, world);
  if (next.refusal || next.replayed || next.events.length === 0) return undefined;
  const mark = await commit(runtime, guessed, next);
  if (!mark) return undefined;
  return ok({
    action: next.action,
    halt: world.halt,
    member: member.value,
    replayed: false,
    mark,
    now: world.now,
  });
}

/** For the steps of the usual cycle, which follow closely on the last save of their action. */
export async function stepAction(runtime: Runtime, caller: Caller, step: Step): Promise<Result<Changed>> {
  const guessed = step.confirm ? undefined : await tryGuess(runtime, caller, step);
  return guessed ?? changeAction(runtime, caller, step);
}

/** The write path. Reads take it too, so that they never show a lapsed state. */
export function changeAction(
  runtime: Runtime,
  caller: Caller,
  request: ActionRequest,
): Promise<Result<Changed>> {
  return untilSaved(() => tryChange(runtime, caller, request));
}

/** Brings an action up to date on nobody's behalf. */
export function refreshAction(runtime: Runtime, id: string): Promise<Result<null>> {
  return untilSaved(async () => {
    const loaded = await loadAction(runtime, id, null);
    if (!loaded) return notFound("action");
    return (await commit(runtime, loaded, transition(loaded.action, null, loaded.world))) ? ok(null) : STALE;
  });
}
