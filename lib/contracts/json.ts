export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

/** For values that came from parsing JSON, whose members need no second look. */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Writes a place in a document as people would in code: `payload.items[0]["unit price"]`. */
export function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((step, index) => {
      if (typeof step === "number") return `[${step}]`;
      const key = String(step);
      if (/^[A-Za-z_][\w-]{0,99}$/.test(key)) return index === 0 ? key : `.${key}`;
      return `[${JSON.stringify(key.length > 100 ? `${key.slice(0, 100)}…` : key)}]`;
    })
    .join("");
}
