import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";

export type Step = string | number;
export type Scalar = Exclude<Json, Json[] | JsonObject>;
export type Member = [step: Step, value: Json];

export function isScalar(value: Json): value is Scalar {
  return typeof value !== "object" || value === null;
}

export function membersOf(value: Json): Member[] {
  if (Array.isArray(value)) return [...value.entries()];
  return isJsonObject(value) ? Object.entries(value) : [];
}

const LINE_CHARS = 80;

/** Whether it is shown beside its label. The others take the whole width, below it. */
export function isBrief(value: Json): boolean {
  return isScalar(value) ? String(value).length <= LINE_CHARS : Object.keys(value).length === 0;
}

/** An object's brief fields come before its long and nested ones, which would otherwise bury them. */
export function inReadingOrder(value: Json): Member[] {
  const members = membersOf(value);
  if (Array.isArray(value)) return members;
  return [...members.filter(([, each]) => isBrief(each)), ...members.filter(([, each]) => !isBrief(each))];
}

/** Calls `visit` on every value under the root, parents first. `path` is reused, so copy it to keep it. */
export function walk(
  root: Json,
  visit: (value: Json, path: readonly Step[]) => void,
  path: Step[] = [],
): void {
  for (const [step, value] of inReadingOrder(root)) {
    path.push(step);
    visit(value, path);
    if (!isScalar(value)) walk(value, visit, path);
    path.pop();
  }
}

/** A copy with one value replaced. Built from entries, because assigning to `__proto__` would lose it. */
export function replaceAt(root: Json, [step, ...rest]: readonly Step[], value: Json): Json {
  if (step === undefined) return value;
  const members = membersOf(root).map(([at, old]): Member => [
    at,
    at === step ? replaceAt(old, rest, value) : old,
  ]);
  return Array.isArray(root) ? members.map(([, member]) => member) : Object.fromEntries(members);
}
