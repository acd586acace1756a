import { hash, verify } from "@node-rs/argon2";
import { ok, refuse, type Result } from "@/lib/contracts/result";

/** OWASP's recommended cost for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Half of libuv's threads, so that a flood of sign-ins leaves files and DNS their share. */
const MAX_RUNNING = 2;
const MAX_WAITING = 200;

let running = 0;
const waiting: (() => void)[] = [];

async function inTurn<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  if (waiting.length >= MAX_WAITING)
    return refuse("unavailable", "Too many passwords are being checked. Try again in a moment.");
  if (running < MAX_RUNNING) running += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return ok(await work());
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

/** Keyboards differ in how they encode one accented letter. */
function normalize(password: string): string {
  return password.normalize("NFKC");
}

export function hashPassword(password: string): Promise<Result<string>> {
  return inTurn(() => hash(normalize(password), COST));
}

/** With no hash to compare, it works just as long, so that timing does not tell which emails are known. */
export function verifyPassword(passwordHash: string | null, password: string): Promise<Result<boolean>> {
  return inTurn(async () => {
    if (passwordHash !== null) return verify(passwordHash, normalize(password));
    await hash(normalize(password), COST);
    return false;
  });
}
