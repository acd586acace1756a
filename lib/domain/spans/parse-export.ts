import type { Json } from "@/lib/contracts/json";
import { ok, refuse, type Result } from "@/lib/contracts/result";

/** Inside a string these quotes would be escaped, so only a real field can match. */
const LONG_NUMBER = /("(?:intValue|startTimeUnixNano|endTimeUnixNano)"\s*:\s*)(-?[1-9]\d{15,19})(?=\s*[,}])/g;

/** For JSON of which little is used, and that little is checked. `parseJson` would examine every character. */
export function parseUnchecked(text: string): Result<Json> {
  try {
    return ok(JSON.parse(text) as Json);
  } catch (error) {
    const cause = error instanceof Error ? error.message.toWellFormed() : "it cannot be parsed";
    return refuse("malformed-json", `This is not valid JSON: ${cause}.`);
  }
}

/** OTLP lets a 64-bit number be written with or without quotes, and without them parsing would round it. */
export function parseExport(text: string): Result<Json> {
  return parseUnchecked(text.replace(LONG_NUMBER, '$1"$2"'));
}
