import type { Observation, RecordObservation } from "@/lib/contracts/observation";
import { ok, type Result } from "@/lib/contracts/result";
import { incidentId } from "@/lib/domain/action/incidents";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import type { Caller, Member } from "../access/caller";
import { enterAccount } from "../access/enter-account";
import { tryChange } from "../actions/change-action";
import { erasedOrMissing } from "../erasure/tombstones";
import { noteContact } from "../observers/note-contact";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { newId } from "../store/ids";
import { fenceUses, save } from "../store/save";
import {
  fencesOfIncidents,
  readObservation,
  writeIncident,
  writeObservation,
  type NewIncident,
} from "../store/stored-effects";
import { STALE, untilSaved } from "../store/until-saved";
import { findClaimant } from "./find-claimant";

interface Recorded {
  observation: Observation;
  /** The event id had been used, so nothing was added. */
  existed: boolean;
}

function unauthorized(
  account: string,
  { id, operation, target, provider_ref, at }: Observation,
  named?: string,
): NewIncident {
  const why =
    named === undefined
      ? "belongs to no started action"
      : `names ${named}, which is no action of this account, or has been erased`;
  return {
    id: incidentId(account, operation, target, provider_ref ?? ""),
    kind: "unauthorized-effect",
    action_id: null,
    observation_id: id,
    operation,
    target,
    detail: `The effect ${provider_ref ?? ""} ${why}.`,
    raised_at: at,
  };
}

function saveWithoutAction(
  runtime: Runtime,
  account: string,
  observation: Observation,
  named?: string,
): Promise<boolean> {
  const incidents = observation.external ? [] : [unauthorized(account, observation, named)];
  return save(runtime, {
    account_id: account,
    fences: fenceUses({}, fencesOfIncidents(incidents)),
    observation: writeObservation(account, observation),
    incidents: incidents.map((incident) => writeIncident(account, incident)),
  });
}

async function tryRecord(
  runtime: Runtime,
  member: Member,
  input: RecordObservation,
): Promise<Result<Recorded> | typeof STALE> {
  const { account, caller, party: by, permission } = member;
  const { event_id, effect, operation, target, provider_ref = null, payload = null, external } = input;
  const [earlier] = await runtime.prisma.$queryRaw<{ id: string; body: string }[]>`
    SELECT id, body FROM observations
    WHERE account_id = ${account} AND observer = ${by.name} AND event_id IN (${event_id}, erased_name(${event_id}))`;
  if (earlier?.body === "") return erasedOrMissing(runtime.prisma, account, earlier.id, "observation");
  if (earlier) return ok({ observation: readObservation(earlier.body), existed: true });

  const claimant = external ? undefined : await findClaimant(runtime, account, input);
  const seen = { id: newId("obs"), event_id, effect, operation, target, provider_ref, payload, external, by };
  const recordAt = (now: number): Observation => ({
    ...seen,
    action_id: claimant?.id ?? null,
    at: showTime(now),
  });

  if (claimant) {
    const order = { type: "observe", input: { ...input, observation: seen.id } } as const;
    const { id, version } = claimant;
    const changed = await tryChange(runtime, caller, {
      id,
      version,
      permission,
      order,
      observation: recordAt,
    });
    if (changed === STALE) return STALE;
    if (!changed.ok) return changed.refusal.code === "erased" ? STALE : changed;
    return ok({ observation: recordAt(changed.value.now), existed: false });
  }
  if (effect === "absent" && !external)
    return erasedOrMissing(runtime.prisma, account, input.action_id ?? "", "action");
  const observation = recordAt((await databaseNow(runtime.prisma)).getTime());
  return (await saveWithoutAction(runtime, account, observation, input.action_id))
    ? ok({ observation, existed: false })
    : STALE;
}

export async function recordObservation(
  runtime: Runtime,
  caller: Caller,
  input: RecordObservation,
): Promise<Result<Recorded>> {
  const member = await enterAccount(runtime, caller, "evidence.give");
  if (!member.ok) return member;
  await noteContact(runtime, member.value);
  return untilSaved(() => tryRecord(runtime, member.value, input));
}
