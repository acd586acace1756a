import type { ConfigDocument } from "@/lib/contracts/config";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import type { Place } from "@/lib/contracts/secret";
import { SECRET_LIMITS } from "@/lib/contracts/secret-limits";

/** As a step of a path: every field of an object, or every item of a list. */
export const ANY = "*";

/** As a config writes them, such as `accounts.*.token`. */
export type SecretPaths = readonly string[];

export interface Found {
  place: Place;
  value: Json;
}

export function secretPathsIn({ operations }: ConfigDocument, operation: string): SecretPaths {
  return (
    (operations && Object.hasOwn(operations, operation) ? operations[operation]?.secret : undefined) ?? []
  );
}

function agree(path: string, steps: readonly PropertyKey[]): boolean {
  return path
    .split(".")
    .slice(0, steps.length)
    .every((step, index) => step === ANY || steps[index] === ANY || step === String(steps[index]));
}

/** The first path whose values are at these steps, above them or below them. */
export function pathMeeting(paths: SecretPaths, steps: readonly PropertyKey[]): string | undefined {
  return paths.find((path) => agree(path, steps));
}

/** The first path whose values are at these steps or above them. */
export function pathCovering(paths: SecretPaths, steps: readonly PropertyKey[]): string | undefined {
  return paths.find((path) => path.split(".").length <= steps.length && agree(path, steps));
}

function membersOf(value: Json): [step: string | number, member: Json][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isJsonObject(value) ? Object.entries(value) : [];
}

function follow(payload: JsonObject, steps: string[]): Found[] {
  return steps.reduce<Found[]>(
    (found, wanted) =>
      found.flatMap(({ place, value }) =>
        membersOf(value)
          .filter(([step]) => wanted === ANY || wanted === String(step))
          .map(([step, member]) => ({ place: [...place, step], value: member })),
      ),
    [{ place: [], value: payload }],
  );
}

function valuesAt(payload: JsonObject, path: string): Found[] {
  const steps = path.split(".");
  const found = follow(payload, steps);
  if (found.length <= SECRET_LIMITS.masksOfPath) return found;
  // The payload itself must stay an object, so a leading * still masks field by field.
  return follow(payload, steps.slice(0, Math.max(1, steps.indexOf(ANY))));
}

/** The secret values of a payload. One that is inside another is not listed. */
export function findSecrets(payload: JsonObject, paths: SecretPaths): Found[] {
  const found = new Map(
    paths.flatMap((path) => valuesAt(payload, path)).map((each) => [JSON.stringify(each.place), each]),
  );
  return [...found.values()].filter(
    ({ place }) => !place.some((_, depth) => found.has(JSON.stringify(place.slice(0, depth)))),
  );
}

function replaceIn(value: Json, changes: readonly Found[], depth: number): Json {
  const whole = changes.find(({ place }) => place.length === depth);
  if (whole) return whole.value;
  if (Array.isArray(value)) return replaceMembers(value, changes, depth).map(([, member]) => member);
  return isJsonObject(value) ? Object.fromEntries(replaceMembers(value, changes, depth)) : value;
}

function replaceMembers(value: Json, changes: readonly Found[], depth: number): [string | number, Json][] {
  const byStep = new Map<string | number | undefined, Found[]>();
  for (const change of changes) {
    const step = change.place[depth];
    byStep.set(step, [...(byStep.get(step) ?? []), change]);
  }
  return membersOf(value).map(([step, member]) => {
    const below = byStep.get(step);
    return [step, below ? replaceIn(member, below, depth + 1) : member];
  });
}

/** A copy with other values at some places. Built from entries, because assigning to `__proto__` would lose it. */
export function replaceValues(payload: JsonObject, changes: readonly Found[]): JsonObject {
  return changes.length === 0 ? payload : Object.fromEntries(replaceMembers(payload, changes, 0));
}

export function valueAt(payload: JsonObject, place: Place): Json | undefined {
  return place.reduce<Json | undefined>((value, step) => {
    if (typeof step === "number") return Array.isArray(value) ? value[step] : undefined;
    return isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, payload);
}
