import { createPublicKey, type KeyObject } from "node:crypto";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { enterAccount } from "../access/enter-account";
import { deriveSigningKey } from "../permits/permit-key";
import type { Runtime } from "../runtime/runtime";
import { writeVerifierKey, type NoteKey } from "./signed-note";

export const NO_LOG = "The account's log has been deleted from the database. Restore it from a backup.";

type Signer = NoteKey & { privateKey: KeyObject };

const derived = new WeakMap<Runtime, Omit<Signer, "name">>();

/** The server's one log key, under the name of one of its logs. */
export function signerOf(runtime: Runtime, origin: string): Signer {
  let pair = derived.get(runtime);
  if (!pair) {
    const privateKey = deriveSigningKey(runtime.secret, "obligo log key 1");
    pair = { privateKey, publicKey: createPublicKey(privateKey) };
    derived.set(runtime, pair);
  }
  return { name: origin, ...pair };
}

/** Any person or key of the account may have it, since it is public. The route has found the caller to be live. */
export async function getLogKey(runtime: Runtime, caller: Caller): Promise<Result<{ key: string }>> {
  const entered = caller.kind === "key" ? ok(caller) : await enterAccount(runtime, caller, "account.read");
  if (!entered.ok) return entered;
  const log = await runtime.prisma.log.findUnique({ where: { accountId: entered.value.account } });
  return log ? ok({ key: writeVerifierKey(signerOf(runtime, log.origin)) }) : refuse("conflict", NO_LOG);
}
