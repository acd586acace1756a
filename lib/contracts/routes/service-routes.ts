import { z } from "zod";
import { AnyObject } from "../fields";
import type { RouteTable } from "./route";

export const PublicKey = z.object({
  kty: z.literal("OKP"),
  crv: z.literal("Ed25519"),
  alg: z.literal("EdDSA"),
  use: z.literal("sig"),
  kid: z.string(),
  x: z.string(),
});
export type PublicKey = z.infer<typeof PublicKey>;

export const SERVICE_ROUTES = {
  "GET /health": {
    summary: "Answer 200 when the database is migrated and reachable",
    access: { to: "anyone" },
    reply: z.object({ status: z.literal("ok") }),
  },
  "GET /jwks": {
    summary: "List the public keys that verify permits",
    access: { to: "anyone" },
    reply: z.object({ keys: z.array(PublicKey) }),
  },
  "GET /openapi.json": { summary: "Describe this API", access: { to: "anyone" }, reply: AnyObject },
} satisfies RouteTable;
