import { createHash, createPrivateKey, createPublicKey, hkdfSync, type KeyObject } from "node:crypto";
import type { PublicKey } from "@/lib/contracts/routes/service-routes";
import { canonicalJson } from "@/lib/domain/json/canonical-json";

export interface PermitKey {
  privateKey: KeyObject;
  publicKey: PublicKey;
}

/** What RFC 8410 puts before the 32 bytes of an Ed25519 private key. */
const PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** Derived from the secret, so every process signs with the same key and the database never holds it. */
export function deriveSigningKey(secret: string, purpose: string): KeyObject {
  const seed = Buffer.from(hkdfSync("sha256", secret, "", purpose, 32));
  return createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: "der", type: "pkcs8" });
}

export function derivePermitKey(secret: string): PermitKey {
  const privateKey = deriveSigningKey(secret, "obligo permit key 1");
  const { x = "" } = createPublicKey(privateKey).export({ format: "jwk" });
  const jwk = { kty: "OKP", crv: "Ed25519", x } as const;
  const thumbprint = createHash("sha256").update(canonicalJson(jwk)).digest("base64url");
  return { privateKey, publicKey: { ...jwk, alg: "EdDSA", use: "sig", kid: thumbprint } };
}
