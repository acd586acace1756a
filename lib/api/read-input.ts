import type { Context } from "hono";
import { z } from "zod";
import { Name } from "@/lib/contracts/fields";
import { fromSegment } from "@/lib/contracts/http-request";
import { LIMITS } from "@/lib/contracts/limits";
import { invalid, mapResult, ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Route } from "@/lib/contracts/routes/route";
import type { DocumentText } from "@/lib/domain/config/read-config";
import { parseJson } from "@/lib/domain/json/parse-json";
import { validate } from "@/lib/domain/json/validate";
import { decodeText } from "@/lib/domain/text/decode-text";
import { notFound } from "@/lib/server/access/admit";
import { EXPORT_BYTES, TOO_MANY_BYTES, type PackedExport } from "@/lib/server/otlp/decode-export";
import { packingOf } from "./otlp-packing";
import { readUpload } from "./read-upload";

export interface Input {
  params: Record<string, string>;
  query: unknown;
  body?: unknown;
  document?: DocumentText;
  file?: AsyncIterable<Uint8Array>;
  spans?: PackedExport;
}

const NO_QUERY = z.strictObject({});

const TOO_LARGE = refuse(
  "too-large",
  "The body is over 1 MiB. Send a reference to large content in place of the content.",
);
const CUT_OFF = refuse("malformed-json", "The body was cut off. Send it again.");

async function readBytes(c: Context, maxBytes: number, tooLarge: Refused): Promise<Result<Uint8Array>> {
  const declared = c.req.header("content-length");
  if (declared !== undefined) {
    return Number(declared) > maxBytes ? tooLarge : ok(new Uint8Array(await c.req.arrayBuffer()));
  }
  const chunks: Uint8Array[] = [];
  const reader = c.req.raw.body?.getReader();
  for (let size = 0, next = await reader?.read(); next?.value; next = await reader?.read()) {
    size += next.value.length;
    if (size > maxBytes) return tooLarge;
    chunks.push(next.value);
  }
  return ok(Buffer.concat(chunks));
}

async function readText(c: Context): Promise<Result<string>> {
  const bytes = await readBytes(c, LIMITS.bodyBytes, TOO_LARGE).catch(() => CUT_OFF);
  return bytes.ok ? decodeText(bytes.value) : bytes;
}

async function readSpans(c: Context): Promise<Result<PackedExport>> {
  const packing = packingOf(c);
  if (!packing.ok) return packing;
  const bytes = await readBytes(c, EXPORT_BYTES, TOO_MANY_BYTES).catch(() => CUT_OFF);
  return mapResult(bytes, (body) => ({ ...packing.value, body }));
}

function readQuery(c: Context, schema: z.ZodType): Result<unknown> {
  const pairs = Object.entries(c.req.queries());
  const repeated = pairs.find(([, values]) => values.length > 1);
  if (repeated) return invalid({ path: repeated[0], message: "is given more than once" });
  const own = pairs.filter(([name]) => name !== "account").map(([name, [value]]) => [name, value]);
  return validate(schema, Object.fromEntries(own));
}

function parseBody(text: string, schema: z.ZodType): Result<unknown> {
  const omitted = text === "" && schema instanceof z.ZodObject && schema.safeParse({}).success;
  const json = omitted ? ok({}) : parseJson(text);
  return json.ok ? validate(schema, json.value) : json;
}

/** Parses the path, query and body as the route declares them. */
export async function readInput(c: Context, route: Route): Promise<Result<Input>> {
  const segments: Record<string, string> = c.req.param();
  const params = Object.fromEntries(
    Object.entries(segments).map(([name, each]) => [name, fromSegment(each)]),
  );
  if (!Object.values(params).every((param) => Name.safeParse(param).success)) return notFound("record");
  const query = readQuery(c, route.query ?? NO_QUERY);
  if (!query.ok) return query;
  const input = { params, query: query.value };
  if (route.file) return mapResult(readUpload(c, route.file), (file) => ({ ...input, file }));
  if (route.otlp) return mapResult(await readSpans(c), (spans) => ({ ...input, spans }));
  if (!route.body && !route.document) return ok(input);

  const text = await readText(c);
  if (!text.ok) return text;
  if (route.body) return mapResult(parseBody(text.value, route.body), (body) => ({ ...input, body }));
  const format = /\bjson\b/i.test(c.req.header("content-type") ?? "") ? "json" : "yaml";
  return ok({ ...input, document: { text: text.value, format } });
}
