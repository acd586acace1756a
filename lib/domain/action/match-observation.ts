import type { JsonObject } from "@/lib/contracts/json";
import type { RecordObservation } from "@/lib/contracts/observation";
import { canonicalJson } from "../json/canonical-json";
import { keyOf } from "../json/digest";
import { maskPayload } from "../secret/masks";
import { shorten } from "../text/phrases";
import type { Action, Execution } from "./action";
import { secretPathsOf } from "./secrets/secrecy";
import { firstSighting } from "./settlement";

/** The top-level fields that both payloads have, and in which they differ. */
export function disagreements(expected: JsonObject, observed: JsonObject = {}): string[] {
  return Object.keys(observed).filter(
    (field) =>
      Object.hasOwn(expected, field) && canonicalJson(expected[field]) !== canonicalJson(observed[field]),
  );
}

/** Each way in which an observation is not about what was authorized, such as "amount is 88, not 8.8". */
export function misfits(action: Action, seen: RecordObservation): string[] {
  const { operation, assessment, content, salt } = action;
  const masked = (payload: JsonObject = {}): JsonObject =>
    maskPayload(payload, secretPathsOf(action), salt).payload;
  const [authorized, effect] = [masked(content.payload), masked(seen.payload)];
  const compared: [name: string, observed: unknown, expected: unknown][] = [
    ["the operation", seen.operation, operation],
    ["the target", seen.target, assessment.target],
  ];
  const differing = compared.filter(([, observed, expected]) => observed !== expected);
  for (const field of disagreements(content.payload, seen.payload))
    differing.push([field, effect[field], authorized[field]]);

  const show = (value: unknown): string => shorten(canonicalJson(value), 60);
  return differing.map(
    ([name, observed, expected]) => `${shorten(name, 60)} is ${show(observed)}, not ${show(expected)}`,
  );
}

/** What matching needs to know of a started action, short of its payload. */
export interface Traces {
  /** Digests of the provider refs that were reported or observed for it. */
  providerRefs: string[];
  /** Somebody has called it failed or absent. */
  doubted: boolean;
}

export function tracesOf(execution: Execution): Traces {
  const { report, resolution, sightings } = execution;
  const refs = [report, ...sightings].flatMap((each) => each?.providerRef ?? []);
  return {
    providerRefs: [...new Set(refs)].map(keyOf),
    doubted:
      report?.result === "failed" || resolution?.result === "failed" || !!firstSighting(execution, "absent"),
  };
}

/**
 * Whom an effect that names no action belongs to, among the actions started with its operation and target,
 * given oldest first: `certain` if there is one, or else the first of `ifAgreeing` whose payload agrees.
 */
export function rankClaimants<Started extends Traces>(
  started: readonly Started[],
  providerRef: string,
): { certain: Started | undefined; ifAgreeing: Started[] } {
  const key = keyOf(providerRef);
  const unclaimed = ({ providerRefs, doubted }: Started): boolean => providerRefs.length === 0 && !doubted;
  return {
    certain: started.find(({ providerRefs }) => providerRefs.includes(key)),
    ifAgreeing: [...started.filter(unclaimed), ...started.filter((each) => !unclaimed(each)).reverse()],
  };
}
