import type { Definition } from "@/lib/contracts/definition";
import { ok, type Result } from "@/lib/contracts/result";
import { feedsOf } from "@/lib/domain/dataset/dataset";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import type { Member } from "../access/caller";
import { checkPageName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { bumpFence, definitionFence } from "../store/fences";
import { planSave, type Saving } from "../store/plan-save";
import { loadDefinition } from "../store/stored-definition";
import { getDefinition } from "./get-definition";

/** Behind the account's fence, so that once this returns no report of the old version can be requested or released. */
export async function saveDefinition(
  runtime: Runtime,
  member: Member,
  name: string,
  saving: Saving,
): Promise<Result<Definition>> {
  const named = checkPageName(name);
  if (!named.ok) return named;
  const read = readDefinition(saving.written);
  if (!read.ok) return read;
  const { document, digest, source } = read.value;
  const key = { accountId: member.account, name };

  const saved = await changeAccount(runtime, member, async ({ tx, now, record }) => {
    const current = await loadDefinition(tx, member.account, name);
    const before = current?.definition.version ?? 0;
    const latest = current && {
      ...current.definition,
      source: current.source,
      savedBy: current.definition.savedBy.name,
    };
    const plan = planSave(`a definition named ${name}`, latest ?? undefined, read.value, saving);
    if (!plan.ok) return plan;
    if (plan.value === "unchanged") return ok(null);
    if (plan.value === "reworded") {
      await tx.definitionVersion.updateMany({ where: { ...key, version: before }, data: { source } });
      await record({ type: "definition.reworded", name, version: before });
      return ok(null);
    }

    const version = before + 1;
    const head = { version, datasets: [...new Set(feedsOf(document).map(({ dataset }) => dataset))] };
    await tx.definition.upsert({ where: { accountId_name: key }, create: { ...key, ...head }, update: head });
    await tx.definition.updateMany({
      where: { ...key, onChange: true },
      data: { changes: { increment: 1 } },
    });
    await tx.definitionVersion.create({
      data: {
        ...key,
        version,
        digest,
        document: JSON.stringify(document),
        source,
        savedBy: member.party,
        savedAt: now,
      },
    });
    await bumpFence(tx, member.account, definitionFence(name));
    await record({ type: "definition.saved", name, version });
    return ok(null);
  });
  return saved.ok ? getDefinition(runtime, member, name) : saved;
}
