import { ok, type Result } from "@/lib/contracts/result";
import type { ReadDocument } from "@/lib/domain/config/read-document";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "./change-account";
import { bumpFence, DIRECTORY_FENCE } from "./fences";
import { planSave, type Saving } from "./plan-save";
import { findDocument, showDocument, type DocumentKey } from "./stored-document";

const WHAT: Record<DocumentKey["kind"], (name: string) => string> = {
  contract: (name) => `a contract named ${name}`,
  wording: () => "a set of wording rules",
  properties: (name) => `a property set named ${name}`,
};

export function saveDocument(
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
    const current = row ? { ...row, savedBy: showDocument(row).saved_by?.name } : undefined;
    const plan = planSave(WHAT[kind](name), current, read, saving);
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
