import type { Passkey, RenamePasskey } from "@/lib/contracts/passkey";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { SignedIn } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { toPasskey } from "./stored-passkeys";

export async function renamePasskey(
  runtime: Runtime,
  person: SignedIn,
  id: string,
  { name }: RenamePasskey,
): Promise<Result<Passkey>> {
  const where = { id, personId: person.id, removedAt: null };
  const [passkey] = await runtime.prisma.passkey.updateManyAndReturn({ where, data: { name } });
  return passkey ? ok(toPasskey(runtime, passkey)) : notFound("passkey");
}
