import { ok, type Result } from "@/lib/contracts/result";
import type { Contract, Wording } from "@/lib/contracts/statement-contract";
import type { ReadDocument } from "@/lib/domain/config/read-document";
import { readContract } from "@/lib/domain/contract/read-contract";
import { readWording } from "@/lib/domain/wording/read-wording";
import type { Member } from "../access/caller";
import { checkName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { bumpFence, DIRECTORY_FENCE } from "../store/fences";
import { planSave, type Saving } from "../store/plan-save";
import { findDocument, showContract, wordingKey, type DocumentKey } from "../store/stored-document";
import { getContract, getWording } from "./get-document";

function saveDocument(
  runtime: Runtime,
  member: Member,
  key: DocumentKey,
  read: ReadDocument<object>,
  saving: Saving,
): Promise<Result<null>> {
  const { kind, name } = key;
  const { digest, source } = read;
  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const row = await findDocument(tx, key);
    const current = row ? { ...row, savedBy: showContract(row).saved_by?.name } : undefined;
    const plan = planSave(
      kind === "contract" ? `a contract named ${name}` : "a set of wording rules",
      current,
      read,
      saving,
    );
    if (!plan.ok) return plan;
    if (plan.value === "unchanged") return ok(null);

    const version = (row?.version ?? 0) + Number(plan.value === "saved");
    if (plan.value === "reworded")
      await tx.documentVersion.updateMany({ where: { ...key, version }, data: { source } });
    else
      await tx.documentVersion.create({
        data: {
          ...key,
          version,
          digest,
          source,
          document: JSON.stringify(read.document),
          savedBy: member.party,
          savedAt: now,
        },
      });
    if (kind === "wording") await bumpFence(tx, member.account, DIRECTORY_FENCE);
    await record({ type: `${kind}.${plan.value}`, name, version });
    return ok(null);
  });
}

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
