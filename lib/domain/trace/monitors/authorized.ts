import type { Objection } from "@/lib/contracts/trace";
import { isBefore, type Placed } from "../order";
import { gapNotAfter } from "./preceded";
import {
  doubt,
  keyOf,
  nameOf,
  partnersBy,
  timeOf,
  TOO_COSTLY,
  violation,
  type Monitor,
  type Partner,
} from "./verdict";

const SCOPE = ["actor", "operation", "target"];
const PERMITTED = [...SCOPE, "permit"];

/** The authorizations or revocations that bear on an effect. One with a permit is only for effects with the same. */
function bearingOn(
  events: readonly Placed[],
  type: "authorized" | "revoked",
): (effect: Placed, scope: string) => Partner[] {
  const index = (hasPermit: boolean, paths: string[]): ((key: string) => Partner[][]) =>
    partnersBy(
      events,
      ({ event }) => ({ value: event.type === type && (typeof event.permit === "string") === hasPermit }),
      paths,
    );
  const [general, byPermit, byScope] = [index(false, SCOPE), index(true, PERMITTED), index(true, SCOPE)];

  return (effect, scope) => {
    const found = keyOf(effect, PERMITTED);
    if ("key" in found) return [...general(scope), ...byPermit(found.key)].flat();
    const unsure = `${effect.event.id} does not say which permit it had`;
    const perhaps = effect.event.permit === null ? [] : byScope(scope).flat();
    return [...general(scope).flat(), ...perhaps.map(({ placed }) => ({ placed, unsure }))];
  };
}

/** Why one authorization does not cover an effect, or may not. Null if it certainly does. */
function whyNotCovered(
  effect: Placed,
  { placed: grant, unsure }: Partner,
  revocations: Partner[],
  spend: () => boolean,
): Objection | null {
  const [id, grantId] = [effect.event.id, grant.event.id];
  const { expires_at } = grant.event;
  const { started_at } = effect.event;
  const at = started_at === undefined ? timeOf(effect) : Date.parse(started_at);
  if (isBefore(effect, grant))
    return violation(`${id} was committed before it was authorized.`, effect, grant);
  if (expires_at !== undefined && at !== undefined && at >= Date.parse(expires_at))
    return violation(`${id} was committed after ${grantId} had expired.`, grant, effect);

  const between = revocations.filter(
    ({ placed }) => spend() && !isBefore(placed, grant) && !isBefore(effect, placed),
  );
  const revoked = between.find(
    ({ placed, unsure: maybe }) => maybe === null && isBefore(grant, placed) && isBefore(placed, effect),
  );
  if (revoked)
    return violation(`${id} was committed after ${grantId} was revoked.`, grant, revoked.placed, effect);

  const [perhaps] = between;
  const why =
    unsure ??
    (isBefore(grant, effect) ? null : `nothing orders it and ${grantId}`) ??
    (expires_at !== undefined && at === undefined ? `it has no time, and ${grantId} expires` : null) ??
    (perhaps ? `${perhaps.placed.event.id} may have revoked that first` : null);
  return why === null
    ? null
    : doubt(`${id} may have been authorized, but ${why}.`, grant, perhaps?.placed, effect);
}

/** It quotes no target, since a reason is kept with the cohort. `elsewhere` is an authorization that differs only in that. */
function unauthorized(effect: Placed, elsewhere: Placed | undefined): string {
  const { permit } = effect.event;
  if (permit === null) return `${nameOf(effect)} had no permit, and nothing else authorizes it.`;
  const scope = `actor, operation${permit === undefined ? " and target" : ", target and permit"}`;
  return `Nothing authorizes the ${scope} of ${nameOf(effect)}${elsewhere ? `: ${elsewhere.event.id} is for another target` : ""}.`;
}

/** One authorization covers any number of effects in its scope, until it expires or is revoked. */
export const authorized: Monitor = (_, { events, gaps, spend }) => {
  const grantsOf = bearingOn(events, "authorized");
  const revocationsOf = bearingOn(events, "revoked");

  return (effect) => {
    const { id } = effect.event;
    const found = keyOf(effect, SCOPE);
    if ("missing" in found) return doubt(`${id} has no ${found.missing}.`, effect);
    const revocations = revocationsOf(effect, found.key);

    const objections: Objection[] = [];
    for (const grant of grantsOf(effect, found.key)) {
      const objection = whyNotCovered(effect, grant, revocations, spend);
      if (!spend()) return TOO_COSTLY;
      if (objection === null) return null;
      // One that may be of another scope shows nothing about this effect by having lapsed.
      if (grant.unsure === null || objection.status === "unknown") objections.push(objection);
    }
    const unsettled = objections.find(({ status }) => status === "unknown");
    if (unsettled) return unsettled;
    const gap = gapNotAfter(gaps, effect);
    if (gap) return doubt(`Nothing that is there authorizes ${id}. ${gap.reason}`, effect);
    const { actor, operation, target } = effect.event;
    const isElsewhere = ({ event }: Placed): boolean =>
      event.type === "authorized" &&
      event.actor === actor &&
      event.operation === operation &&
      event.target !== target;
    return objections.at(-1) ?? violation(unauthorized(effect, events.find(isElsewhere)), effect);
  };
};
