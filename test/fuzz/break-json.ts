import { isJsonObject, type Json } from "@/lib/contracts/json";
import type { Chance } from "./chance";
import { hostileText, hostileValue, NUMBERS } from "./hostile";

export type Path = (string | number)[];

function membersOf(value: Json): [string | number, Json][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isJsonObject(value) ? Object.entries(value) : [];
}

function placesIn(value: Json, path: Path = []): [Path, Json][] {
  return [[path, value], ...membersOf(value).flatMap(([step, member]) => placesIn(member, [...path, step]))];
}

/** A copy with another value at one place, or with none. Built from entries, which keeps a key `__proto__`. */
export function withValue(within: Json, [step, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (step === undefined) return value;
  const members = new Map(membersOf(within));
  const changed = withValue(members.get(step) ?? null, rest, value);
  if (changed === undefined) members.delete(step);
  else members.set(step, changed);
  return Array.isArray(within) ? [...members.values()] : Object.fromEntries(members);
}

const nested = (value: Json, depth: number): Json => (depth === 0 ? value : [nested(value, depth - 1)]);

/** Mostly of the same type, so that it gets past the schema. */
function ofItsKind(chance: Chance, value: Json): Json {
  if (typeof value === "number") return chance.pick([...NUMBERS, value + 1, value - 1]);
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") {
    const at = chance.int(0, value.length);
    return chance.percent(50)
      ? hostileText(chance)
      : value.slice(0, at) + hostileText(chance) + value.slice(at);
  }
  if (Array.isArray(value))
    return chance.pick([[], [...value, ...value], value.toReversed(), value.slice(1)]);
  const members = membersOf(value);
  const [, member = hostileValue(chance)] = chance.among(members) ?? [];
  return Object.fromEntries([...members, [hostileText(chance), member]]);
}

/** A copy that is changed in one place. */
export function breakJson(chance: Chance, json: Json): Json {
  const places = placesIn(json);
  const [path, value] = chance.pick(places);
  const change = chance.pick<() => Json | undefined>([
    () => ofItsKind(chance, value),
    () => ofItsKind(chance, value),
    () => ofItsKind(chance, value),
    () => hostileValue(chance),
    () => chance.pick(places)[1],
    () => (chance.percent(70) ? undefined : nested(value, chance.pick([1, 58, 70]))),
  ]);
  return withValue(json, path, change()) ?? null;
}
