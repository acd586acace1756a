import { formatPath, isJsonObject, type Json, type JsonObject } from "../contracts/json";
import { LIMITS } from "../contracts/limits";
import { ObligoError } from "./errors";

/** Refuses what JSON.stringify would change in silence, so that a reviewer sees what the agent meant. */
export function assertExactJson(value: unknown, path: PropertyKey[] = []): void {
  const message =
    path.length > LIMITS.nestingDepth
      ? `is nested more than ${LIMITS.nestingDepth} deep, or contains itself`
      : faultOf(value);
  if (message !== undefined) {
    const error = { path: formatPath(path), message };
    throw new ObligoError("invalid-request", `${error.path}: ${message}`, { errors: [error] });
  }

  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) assertExactJson(item, [...path, index]);
  } else if (isJsonObject(value)) {
    // An undefined field is how JavaScript leaves an optional one out.
    for (const [key, item] of Object.entries<unknown>(value)) {
      if (item !== undefined) assertExactJson(item, [...path, key]);
    }
  }
}

function faultOf(value: unknown): string | undefined {
  switch (typeof value) {
    case "string":
    case "boolean":
      return undefined;
    case "number":
      if (!Number.isFinite(value)) return `is ${value}, which JSON cannot hold`;
      return Math.abs(value) > Number.MAX_SAFE_INTEGER
        ? "is a whole number too large to be exact; send it as a string"
        : undefined;
    case "bigint":
      return "is a BigInt, which JSON cannot hold; send it as a string";
    case "undefined":
      return "is undefined, which JSON would turn into null";
    case "function":
    case "symbol":
      return `is a ${typeof value}, which JSON cannot hold`;
    case "object":
      return value === null || Array.isArray(value) || isPlain(value)
        ? undefined
        : `is an instance of ${value.constructor.name}, which JSON would change; send a string, list or plain object`;
  }
}

/** Object.prototype is not compared by identity, because test runners and sandboxes each have their own. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Checked, and copied because the caller may change its object during the wait. */
export function copyPayload(payload: object): JsonObject {
  if (!isJsonObject(payload)) throw new ObligoError("invalid-request", "payload: must be an object");
  assertExactJson(payload, ["payload"]);
  return JSON.parse(JSON.stringify(payload)) as JsonObject;
}

/** One text for equal values, whatever the order of their keys. */
export function comparableText(value: Json): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isJsonObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}
