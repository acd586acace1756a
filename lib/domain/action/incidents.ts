import type { Settled } from "@/lib/contracts/action-commands";
import type { IncidentKind } from "@/lib/contracts/incident";
import { keyOf } from "../json/digest";
import type { Action, Execution } from "./action";
import type { EventBody } from "./progress";
import { decidingSighting, reportedResult, sightedResult } from "./settlement";

type Witness = "report" | "resolution" | "observation";

/** Made from what the incident is about, so that one effect told of twice raises it once. */
export function incidentId(...about: string[]): string {
  return `inc_${keyOf(JSON.stringify(about)).slice(0, 22)}`;
}

export function raised(action: Action, kind: IncidentKind, about: string, detail: string): EventBody {
  return { type: "incident.raised", data: { incident: incidentId(action.id, kind, about), kind, detail } };
}

function wordsOn(execution: Execution): Record<Witness, Settled | undefined> {
  const sighting = decidingSighting(execution);
  return {
    observation: sighting && sightedResult(sighting),
    resolution: execution.resolution?.result,
    report: reportedResult(execution),
  };
}

const SAYS: Record<Witness, string> = {
  report: "the agent reported",
  resolution: "an operator found",
  observation: "an observer found",
};

/** The incident, if a new word on the outcome disagrees with one that stands. An operator may correct their own. */
export function contradiction(
  action: Action,
  before: Execution,
  witness: Witness,
  result: Settled,
): EventBody[] {
  const words = wordsOn(before);
  const others = (["observation", "resolution", "report"] as const).filter(
    (other) =>
      words[other] !== undefined && words[other] !== result && (other !== witness || other === "observation"),
  );
  const [other] = others;
  if (!other || words[witness] === result) return [];

  const [then, now] =
    result === "completed" ? ["had no effect", "took effect"] : ["took effect", "had no effect"];
  const detail = `First ${SAYS[other]} that it ${then}, and then ${SAYS[witness]} that it ${now}.`;
  return [raised(action, "contradiction", String(action.eventCount), detail)];
}
