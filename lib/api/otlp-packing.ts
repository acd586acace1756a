import type { Context } from "hono";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Packing } from "@/lib/server/otlp/decode-export";

export const OTLP_TYPES = { json: "application/json", protobuf: "application/x-protobuf" } as const;

/** Undefined if the request is in neither. */
export function encodingOf(c: Context): Packing["encoding"] | undefined {
  const type = c.req.header("content-type")?.split(";")[0]?.trim().toLowerCase();
  return type === OTLP_TYPES.json ? "json" : type === OTLP_TYPES.protobuf ? "protobuf" : undefined;
}

export function packingOf(c: Context): Result<Packing> {
  const encoding = encodingOf(c);
  const compression = c.req.header("content-encoding")?.toLowerCase() || "identity";
  if (encoding === undefined)
    return refuse("invalid-request", `Send Content-Type: ${OTLP_TYPES.protobuf} or ${OTLP_TYPES.json}.`);
  if (compression !== "gzip" && compression !== "identity")
    return refuse("invalid-request", "Send the body with Content-Encoding: gzip, or uncompressed.");
  return ok({ encoding, gzip: compression === "gzip" });
}
