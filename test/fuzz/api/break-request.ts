import { gzipSync } from "node:zlib";
import { isJsonObject, type Json } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { breakJson, withValue } from "../break-json";
import { breakBytes, breakText } from "../break-text";
import type { Chance } from "../chance";
import { bulkyText, DAYS, DURATIONS, hostileText, hostileValue, NUMBERS, TIMES } from "../hostile";
import { asYaml, bodyOf, type Request } from "./make-request";
import type { Memory } from "./memory";
import type { Schema } from "./operations";

const HEADERS: Record<string, string[]> = {
  "content-type": [
    "",
    "text/plain; charset=utf-16",
    "application/x-protobuf",
    "application/yaml",
    "multipart/form-data",
    "application/x-www-form-urlencoded",
  ],
  "content-encoding": ["gzip", "br", "identity, gzip"],
  "transfer-encoding": ["chunked"],
  authorization: ["", "Bearer", "Bearer obl_", "Basic \xff", `Bearer ${"\xe9".repeat(4000)}`],
  cookie: ["", "=;=", "next-auth.session-token=%", "next-auth.session-token=a.b.c.d.e"],
  origin: ["", "null", "\xff"],
  accept: ["text/html"],
};
const SUFFIXES = [
  "&limit=1&limit=2",
  "&%=%",
  "&__proto__=1",
  "&account=%00",
  "&account=",
  "&=",
  "&%ff=1",
  "#",
];

/** On a bound of its schema or just past it, or else what such a schema lets through and should not. */
function edgeOf(chance: Chance, schema: Schema): Json {
  const { type, format, pattern, minimum = 0, maximum = 0, maxLength = 64, maxItems = 1000 } = schema;
  const past = chance.pick([0, 0, 1]);
  if (format) return chance.pick(format === "date" ? DAYS : TIMES);
  if (pattern?.includes("ms|s")) return chance.pick(DURATIONS);
  if (type === "integer" || type === "number")
    return chance.pick([minimum - past, maximum + past, chance.pick(NUMBERS)]);
  if (type === "array") return Array.from({ length: maxItems + past }, (_, index) => `item-${index}`);
  if (type === "object") return Object.fromEntries([[hostileText(chance), hostileValue(chance)]]);
  if (schema.enum) return chance.pick(schema.enum);
  return chance.pick([() => "a\0b", () => hostileText(chance), () => bulkyText(maxLength + past)])();
}

/** A cursor that a list gave, with one thing in it changed; or else one of the shape that many lists use. */
function forgedCursor(chance: Chance, real: Json | undefined): string {
  const text = Buffer.from(typeof real === "string" ? real : "", "base64url").toString();
  const key: Json = /^[["\d{][ -~]*$/.test(text) ? JSON.parse(text) : chance.pick([[1, "a"], "a", 1]);
  return Buffer.from(JSON.stringify(breakJson(chance, key))).toString("base64url");
}

function breakEncoding(chance: Chance, bytes: Buffer): Buffer {
  return chance.pick([
    () => Buffer.from(breakText(chance, bytes.toString())),
    () => Buffer.from(breakText(chance, bytes.toString())),
    () => breakBytes(chance, bytes),
    () => Buffer.from(bytes.toString(), "utf16le"),
    () => gzipSync(bytes),
    () => Buffer.alloc(chance.percent(90) ? 0 : LIMITS.bodyBytes + 1, "["),
  ])();
}

/** The same request, changed in one place. */
export function breakRequest(chance: Chance, memory: Memory, request: Request): Request {
  const { operation, parts } = request;
  const withPart = (path: (string | number)[], value: Json): Request => {
    const changed = withValue(parts, path, value);
    return { ...request, parts: isJsonObject(changed) ? changed : parts };
  };
  const slots = request.slots.filter(({ path }) => path.length > 1);
  const bytes = bodyOf(chance.percent(50) ? asYaml(request) : request);

  function inSlot(): Request {
    const { path, schema } = chance.pick(slots);
    if (/^(cursor|page)$/.test(String(path[1])))
      return withPart(path, forgedCursor(chance, memory.cursors.get(operation.name)));
    return withPart(path, chance.percent(80) ? edgeOf(chance, schema) : hostileValue(chance));
  }
  function inEnvelope(): Request {
    if (chance.percent(30)) return { ...request, suffix: chance.pick(SUFFIXES) };
    const [name, values] = chance.pick(Object.entries(HEADERS));
    return { ...request, headers: { ...request.headers, [name]: chance.pick(values) } };
  }
  const inBody = (): Request => withPart(["body"], breakJson(chance, parts.body ?? null));
  const inBytes = (): Request => ({ ...asYaml(request), bytes: breakEncoding(chance, bytes ?? Buffer.of()) });

  return chance.pick([
    inEnvelope,
    ...(slots.length > 0 ? Array.from({ length: Math.min(8, slots.length + 3) }, () => inSlot) : []),
    ...(parts.body === undefined ? [] : [inBody, inBody, inBody]),
    ...(bytes ? Array.from({ length: request.bytes ? 6 : 1 }, () => inBytes) : []),
  ])();
}
