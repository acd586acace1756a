import type { OwnPasskeys, Passkey, PasskeyList } from "@/lib/contracts/passkey";
import { ok, type Result } from "@/lib/contracts/result";
import { relyingPartyOf } from "@/lib/domain/passkey/relying-party";
import type { Member, SignedIn } from "../access/caller";
import { findPerson } from "../people/find-person";
import type { Runtime } from "../runtime/runtime";
import { findPasskeys, toPasskey } from "./stored-passkeys";

async function passkeysOf(runtime: Runtime, personId: string): Promise<Passkey[]> {
  return (await findPasskeys(runtime.prisma, personId)).map((each) => toPasskey(runtime, each));
}

export async function listOwnPasskeys(runtime: Runtime, { id }: SignedIn): Promise<OwnPasskeys> {
  const party = relyingPartyOf(runtime.publicUrl);
  return {
    items: await passkeysOf(runtime, id),
    origin: party.ok ? party.value.origin : null,
    obstacle: party.ok ? null : party.refusal.detail,
  };
}

export async function listPasskeysOf(
  runtime: Runtime,
  member: Member,
  id: string,
): Promise<Result<PasskeyList>> {
  const found = await findPerson(runtime.prisma, member.account, id);
  return found.ok ? ok({ items: await passkeysOf(runtime, id) }) : found;
}
