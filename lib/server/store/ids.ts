import { hash, randomBytes, randomFillSync } from "node:crypto";

/** Crockford's base 32: nothing in it is mistaken for something else when an id is read aloud. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const TIME_CHARS = 9;
const RANDOM_CHARS = 13;

const pool = Buffer.alloc(4096);
let used = pool.length;

/** Random hex, drawn from a pool because the hot path wants several small values for each request. */
export function randomHex(bytes: number): string {
  if (used + bytes > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return pool.toString("hex", used, (used += bytes));
}

/** An id such as `act_1kd…`. It begins with the time so that new rows sit together in an index. */
export function newId(prefix: string): string {
  const time = Date.now().toString(32).padStart(TIME_CHARS, "0");
  const digits =
    time +
    BigInt(`0x1${randomHex(9)}`)
      .toString(32)
      .slice(-RANDOM_CHARS);
  return `${prefix}_${digits.replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, 32)))}`;
}

/** 256 random bits, for keys, links and sign-ins. */
export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** What is stored in place of a secret. A fast hash is enough, since the secret is random and long. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret, "hex");
}
