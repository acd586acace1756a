import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import { findSecrets, type SecretPaths } from "../secret/secret-paths";

/** A mask is a value, which a condition would find unequal to its guess. On a missing field it is unknown. */
export function leaveOutSecrets(payload: JsonObject, paths: SecretPaths): JsonObject {
  const secret = new Set(findSecrets(payload, paths).map(({ place }) => JSON.stringify(place)));
  if (secret.size === 0) return payload;

  const fieldsOf = (object: JsonObject, place: (string | number)[]): JsonObject =>
    Object.fromEntries(
      Object.entries(object).flatMap(([name, value]) =>
        keep(value, [...place, name]).map((kept) => [name, kept]),
      ),
    );

  /** The value, or nothing. */
  function keep(value: Json, place: (string | number)[]): Json[] {
    if (secret.has(JSON.stringify(place))) return [];
    if (!Array.isArray(value)) return [isJsonObject(value) ? fieldsOf(value, place) : value];
    const items = value.flatMap((item, index) => keep(item, [...place, index]));
    // A list cannot have a hole, and closing one would put other items at a secret's position.
    return items.length === value.length ? [items] : [];
  }
  return fieldsOf(payload, []);
}
