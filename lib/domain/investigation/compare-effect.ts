import type { Bundle } from "@/lib/contracts/bundle";
import type { Json } from "@/lib/contracts/json";
import type { Observation } from "@/lib/contracts/observation";
import { canonicalJson } from "../json/canonical-json";

export interface ComparedField {
  name: string;
  inPayload: boolean;
  /** Undefined where that side has no such field. */
  expected: Json | undefined;
  observed: Json | undefined;
  result: "differs" | "agrees" | "not-compared";
}

const ORDER = ["differs", "agrees", "not-compared"];

function resultOf(expected: Json | undefined, observed: Json | undefined): ComparedField["result"] {
  if (expected === undefined || observed === undefined) return "not-compared";
  return canonicalJson(expected) === canonicalJson(observed) ? "agrees" : "differs";
}

/** An action beside an effect, differences first. Only the top-level fields that both have are compared. */
export function compareEffect(
  action: Pick<Bundle["proposed_action"], "operation" | "target" | "payload">,
  effect: Pick<Observation, "operation" | "target" | "payload">,
): ComparedField[] {
  const [wanted, seen] = [
    new Map(Object.entries(action.payload)),
    new Map(Object.entries(effect.payload ?? {})),
  ];
  return [
    { name: "operation", inPayload: false, expected: action.operation, observed: effect.operation },
    { name: "target", inPayload: false, expected: action.target, observed: effect.target },
    ...[...new Set([...wanted.keys(), ...seen.keys()])].map((name) => ({
      name,
      inPayload: true,
      expected: wanted.get(name),
      observed: seen.get(name),
    })),
  ]
    .map((field) => ({ ...field, result: resultOf(field.expected, field.observed) }))
    .sort((a, b) => ORDER.indexOf(a.result) - ORDER.indexOf(b.result));
}
