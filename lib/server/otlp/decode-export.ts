import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { isJsonObject } from "@/lib/contracts/json";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { OtlpExport } from "@/lib/contracts/routes/otlp-routes";
import { validate } from "@/lib/domain/json/validate";
import { parseExport } from "@/lib/domain/spans/parse-export";
import { SPAN_LIMITS } from "@/lib/domain/spans/span";
import { decodeText } from "@/lib/domain/text/decode-text";
import { counted } from "@/lib/domain/text/phrases";
import { decodeProtobuf } from "./protobuf";

export const EXPORT_BYTES = SPAN_LIMITS.exportMib * 1024 ** 2;

export interface Packing {
  encoding: "json" | "protobuf";
  gzip: boolean;
}

/** An export as it was sent. */
export interface PackedExport extends Packing {
  body: Uint8Array;
}

const tooMuch = (what: string): Refused =>
  refuse(
    "too-large",
    `The export has more than ${what}. Send smaller batches: lower OTEL_BSP_MAX_EXPORT_BATCH_SIZE.`,
  );

export const TOO_MANY_BYTES = tooMuch(`${SPAN_LIMITS.exportMib} MiB`);
const TOO_MANY_VALUES = tooMuch(counted(SPAN_LIMITS.exportValues, "value"));

const [COMMA, BRACKET, BRACE] = Buffer.from(",[{");

/** About how many values its JSON has. That inside strings counts, since arguments and messages are parsed too. */
function countValues(bytes: Uint8Array): number {
  let count = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) count++;
  }
  return count;
}

export async function unpack({ body, gzip }: PackedExport): Promise<Result<Buffer>> {
  if (!gzip) return ok(Buffer.from(body));
  return promisify(gunzip)(body, { maxOutputLength: EXPORT_BYTES }).then(ok, (error: unknown) =>
    error instanceof RangeError
      ? TOO_MANY_BYTES
      : refuse("invalid-request", "The body is cut off, or is not gzip as its Content-Encoding says."),
  );
}

function decode(bytes: Buffer, encoding: Packing["encoding"]): Result<unknown> {
  const valuesLeft = SPAN_LIMITS.exportValues - countValues(bytes);
  if (valuesLeft < 0) return TOO_MANY_VALUES;
  if (encoding === "protobuf") {
    const decoded = decodeProtobuf(bytes, valuesLeft);
    return decoded.ok && decoded.value === null ? TOO_MANY_VALUES : decoded;
  }
  const text = decodeText(bytes);
  return text.ok ? parseExport(text.value) : text;
}

/** The lengths of the lists down a path, counted before anything is spent on checking their items. */
function isTooLong(value: unknown): boolean {
  let level = [value];
  return ["resourceSpans", "scopeSpans", "spans"].some((key) => {
    level = level.flatMap((each) => (isJsonObject(each) ? (each[key] ?? []) : []));
    return level.length > SPAN_LIMITS.exportSpans;
  });
}

export function decodeExport(bytes: Buffer, encoding: Packing["encoding"]): Result<OtlpExport> {
  const decoded = decode(bytes, encoding);
  if (!decoded.ok) return decoded;
  const { value } = decoded;
  if (isTooLong(value)) return tooMuch(counted(SPAN_LIMITS.exportSpans, "span"));
  // An export may be empty, but to accept some other document would be to drop it in silence.
  if (isJsonObject(value) && Object.keys(value).length > 0 && !("resourceSpans" in value))
    return refuse(
      "invalid-request",
      'The body has no "resourceSpans", so it is not an OTLP export of traces.',
    );
  return validate(OtlpExport, value);
}
