import type { BeginChange, ChangeChallenge, ChangeProof, Passkey } from "@/lib/contracts/passkey";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { SignedIn } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { challengeChange, unlessProved } from "./prove-change";
import { removeAndRecord } from "./record-passkeys";
import { lockPasskeys, toPasskey } from "./stored-passkeys";

export async function challengeRemoval(
  runtime: Runtime,
  person: SignedIn,
  id: string,
  { password }: BeginChange,
): Promise<Result<ChangeChallenge>> {
  const passkey = await runtime.prisma.passkey.findFirst({
    where: { id, personId: person.id, removedAt: null },
  });
  return passkey ? challengeChange(runtime, { person, removes: id }, password) : notFound("passkey");
}

export function removePasskey(
  runtime: Runtime,
  person: SignedIn,
  id: string,
  proof: ChangeProof,
): Promise<Result<Passkey>> {
  return transact(runtime, async (tx) => {
    await lockPasskeys(tx, person.id);
    const passkey = await tx.passkey.findFirst({ where: { id, personId: person.id } });
    if (!passkey) return notFound("passkey");
    if (passkey.removedAt === null) {
      const refusal = await unlessProved(runtime, tx, { person, removes: id }, proof);
      if (refusal) return refusal;
      await removeAndRecord(tx, [passkey], { kind: "person", id: person.id, name: person.name });
    }
    return ok(toPasskey(runtime, passkey));
  });
}
