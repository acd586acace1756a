import { LIMITS } from "@/lib/contracts/limits";
import { ok, refuse } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import { shorten } from "../../text/phrases";
import { isOpen, type Action, type Execution, type Sighting } from "../action";
import { advance } from "../advance";
import { contradiction, incidentId, raised } from "../incidents";
import { misfits } from "../match-observation";
import type { EventBody } from "../progress";
import { firstSighting, sightedResult } from "../settlement";
import type { CommandRule } from "./command";

function incidentsOf(
  action: Action,
  execution: Execution,
  sighting: Sighting,
  differing: string[],
): EventBody[] {
  const ref = sighting.providerRef ?? "";
  if (sighting.saw === "mismatched") {
    const detail = `The effect ${ref} differs from what was authorized: ${shorten(differing.join("; "), 400)}.`;
    return [raised(action, "mismatched-effect", ref, detail)];
  }
  const first = sighting.saw === "committed" ? firstSighting(execution, "committed") : undefined;
  if (!first) return contradiction(action, execution, "observation", sightedResult(sighting));
  const detail = `It took effect as ${first.providerRef ?? ""}, and again as ${ref}.`;
  return [raised(action, "duplicate-effect", ref, detail)];
}

function withSighting(execution: Execution, sighting: Sighting): Execution {
  const { sightings, resolution } = execution;
  const hasRoom = sightings.length < LIMITS.sightings || !firstSighting(execution, sighting.saw);
  return {
    ...execution,
    sightings: hasRoom ? [...sightings, sighting] : sightings,
    resolution: resolution && sighting.saw === "mismatched" ? { ...resolution, overruled: true } : resolution,
  };
}

export const observe: CommandRule<"observe"> = (progress, { by: { party }, input }, { now }) => {
  const { action } = progress;
  const { execution } = action;
  const { observation, effect, provider_ref: providerRef = null } = input;
  const differing = misfits(action, effect === "absent" ? { ...input, payload: undefined } : input);
  if (effect === "absent" && differing.length > 0) {
    return refuse("conflict", `This says nothing of the effect of ${action.id}: ${differing.join("; ")}.`);
  }

  const saw = effect === "committed" && differing.length > 0 ? "mismatched" : effect;
  const sighting: Sighting = {
    observation,
    saw,
    providerRef: saw === "absent" ? null : providerRef,
    by: party,
    at: now,
  };
  const event = (after: Action): EventBody => ({
    type: "effect.observed",
    data: { ...standing(after), observation, saw, provider_ref: sighting.providerRef },
  });
  const step = { at: now, by: party, event };

  if (execution) {
    const known = execution.sightings.some(
      (each) => each.saw === saw && each.providerRef === sighting.providerRef,
    );
    if (known) return ok(progress);
    const consequences = incidentsOf(action, execution, sighting, differing);
    return ok(
      advance(progress, { ...step, facts: { execution: withSighting(execution, sighting) }, consequences }),
    );
  }

  // That nothing came of an action before its start says nothing of what will.
  const incident = incidentId(action.id, "unauthorized-effect", providerRef ?? "");
  if (saw === "absent" || action.incidents.includes(incident)) return ok(progress);
  const detail = `The effect ${providerRef ?? ""} names an action that has not been started: it is ${action.status}.`;
  return ok(
    advance(progress, {
      ...step,
      facts: isOpen(action) ? { incidents: [...action.incidents, incident] } : {},
      consequences: [raised(action, "unauthorized-effect", providerRef ?? "", detail)],
    }),
  );
};
