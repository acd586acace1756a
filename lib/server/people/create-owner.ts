import { timingSafeEqual } from "node:crypto";
import type { CreateOwner, Me } from "@/lib/contracts/person";
import { invalid, mapResult, ok, refuse, type Result } from "@/lib/contracts/result";
import { insertAccount } from "../accounts/create-account";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "../sign-in/passwords";
import { refusePasswords } from "../sign-in/refuse-passwords";
import { transact } from "../store/change-account";
import { hashSecret } from "../store/ids";
import { findOwner, insertOwner } from "./owner";
import { readMe } from "./read-me";
import { setupToken } from "./setup-link";

const ALREADY_SET_UP = refuse("conflict", "Obligo has an owner already. Sign in instead.");

function isSetupToken(runtime: Runtime, token: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(token)), Buffer.from(hashSecret(setupToken(runtime))));
}

/** With passwords off, the owner is whoever first signs on with their email. */
async function hashFirstPassword(
  runtime: Runtime,
  password: string | undefined,
): Promise<Result<string | null>> {
  const off = refusePasswords(runtime);
  if (password !== undefined) return off ?? hashPassword(password);
  return off ? ok(null) : invalid({ path: "password", message: "is required" });
}

export async function createOwner(runtime: Runtime, input: CreateOwner): Promise<Result<Me>> {
  const { token, email, name, password, account } = input;
  if (await findOwner(runtime)) return ALREADY_SET_UP;
  if (!isSetupToken(runtime, token))
    return refuse(
      "forbidden",
      "This is not this server's set-up link. Open the whole link that it printed as it started.",
    );
  const hashed = await hashFirstPassword(runtime, password);
  if (!hashed.ok) return hashed;

  const created = await transact(runtime, async (tx) => {
    const owner = await insertOwner(tx, { email, name, passwordHash: hashed.value });
    if (!owner) return ALREADY_SET_UP;
    if (!account) return ok(owner);
    return mapResult(await insertAccount(tx, owner, { ...account, sample: false }), () => owner);
  });
  return created.ok ? ok(await readMe(runtime, created.value)) : created;
}
