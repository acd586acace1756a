import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const FORMAT = "v1";
const NONCE_BYTES = 12;
const TAG = { authTagLength: 16 };

function keyFrom(serverSecret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", serverSecret, "", "obligo channel key 1", 32));
}

/** Encrypts a channel's address or secret. It opens only for that channel, so it cannot be moved to another row. */
export function seal(serverSecret: string, channel: string, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFrom(serverSecret), nonce, TAG).setAAD(Buffer.from(channel));
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return [FORMAT, ...[nonce, body, cipher.getAuthTag()].map((part) => part.toString("base64url"))].join(".");
}

/** Null if there is nothing, or it was sealed under another OBLIGO_SECRET. */
export function unseal(serverSecret: string, channel: string, sealed: string | null): string | null {
  const [format, ...parts] = sealed?.split(".") ?? [];
  const [nonce, body, tag] = parts.map((part) => Buffer.from(part, "base64url"));
  if (format !== FORMAT || !nonce || !body || !tag) return null;
  try {
    const decipher = createDecipheriv(CIPHER, keyFrom(serverSecret), nonce, TAG);
    decipher.setAAD(Buffer.from(channel)).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  } catch {
    return null;
  }
}
