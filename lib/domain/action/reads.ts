import type { CitedRef } from "@/lib/contracts/action-commands";
import { keyOf } from "../json/digest";
import type { Action, Content, Facts } from "./action";

/** One thing that an action looks up in the world, and whose changes it must hear of. */
export type Read =
  | { kind: "source"; key: string; /** Also whether this version was ever published. */ version?: string }
  | { kind: "twin" | "effects"; key: string }
  | { kind: "allowance"; key: string; perMs: number };

type Assessed = Pick<Action, "operation" | "assessment"> & {
  revision: Pick<Facts["revision"], "payloadDigest">;
};

export function effectKeyOf(operation: string, target: string): string {
  return keyOf(`${operation}\n${target}`);
}

/** Every action has one, so that a guard which is configured later still finds the earlier twins. */
export function twinKeyOf({ operation, assessment: { twinKey, target }, revision }: Assessed): string | null {
  if (twinKey?.error !== undefined) return null;
  return keyOf(`${operation}\n${twinKey?.value ?? `${revision.payloadDigest}\n${target}`}`);
}

/** What the guard against twins reads; nothing if the operation has none. */
export function twinReads(action: Assessed): { twin: string; effects: string } | null {
  const twin = action.assessment.twinWindowMs === null ? null : twinKeyOf(action);
  return twin === null ? null : { twin, effects: effectKeyOf(action.operation, action.assessment.target) };
}

/** Each ref once: those that the agent cited, then those that the operation adds. */
export function refsOf(
  { refs }: Facts["assessment"],
  { inputRefs }: Pick<Content, "inputRefs">,
): Pick<CitedRef, "ref" | "version">[] {
  const versions = new Map<string, string | undefined>();
  for (const { ref, version } of inputRefs) versions.set(ref, version ?? versions.get(ref));
  for (const { ref } of refs) versions.set(ref, versions.get(ref));
  return [...versions].map(([ref, version]) => ({ ref, version }));
}

/** All that an action reads besides its sources. */
export function guardReads(action: Assessed): Read[] {
  const twins = twinReads(action);
  const guards: Read[] = twins
    ? [
        { kind: "twin", key: twins.twin },
        { kind: "effects", key: twins.effects },
      ]
    : [];
  for (const { draw, perMs } of action.assessment.allowances) {
    if (draw.error === undefined) guards.push({ kind: "allowance", key: draw.value.key, perMs });
  }
  return guards;
}

export function readsOf(action: Assessed & { content: Pick<Content, "inputRefs"> }): Read[] {
  const sources = refsOf(action.assessment, action.content).map(({ ref, version }): Read => ({
    kind: "source",
    key: keyOf(ref),
    version,
  }));
  return [...sources, ...guardReads(action)];
}
