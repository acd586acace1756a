import type { Result } from "@/lib/contracts/result";
import type { Contract, Wording } from "@/lib/contracts/statement-contract";
import { readContract } from "@/lib/domain/contract/read-contract";
import { readWording } from "@/lib/domain/wording/read-wording";
import type { Member } from "../access/caller";
import { checkName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import type { Saving } from "../store/plan-save";
import { saveDocument } from "../store/save-document";
import { wordingKey } from "../store/stored-document";
import { getContract, getWording } from "./get-document";

export async function saveContract(
  runtime: Runtime,
  member: Member,
  name: string,
  saving: Saving,
): Promise<Result<Contract>> {
  const named = checkName(name);
  if (!named.ok) return named;
  const read = readContract(saving.written);
  if (!read.ok) return read;
  const saved = await saveDocument(
    runtime,
    member,
    { accountId: member.account, kind: "contract", name },
    read.value,
    saving,
  );
  return saved.ok ? getContract(runtime, member, name) : saved;
}

export async function saveWording(
  runtime: Runtime,
  member: Member,
  saving: Saving,
): Promise<Result<Wording>> {
  const read = readWording(saving.written);
  if (!read.ok) return read;
  const saved = await saveDocument(runtime, member, wordingKey(member.account), read.value, saving);
  return saved.ok ? getWording(runtime, member) : saved;
}
