import type { ConfigVersion } from "@/lib/contracts/config";
import { ok, type Result } from "@/lib/contracts/result";
import { readConfig, type DocumentText } from "@/lib/domain/config/read-config";
import { guardedChange, type Changer } from "../change-requests/guarded-change";
import type { Runtime } from "../runtime/runtime";
import { planSave } from "../store/plan-save";
import { configInForce, showConfig } from "./get-config";
import { hideStoredSecrets } from "./hide-stored-secrets";

export async function saveConfig(
  runtime: Runtime,
  member: Changer,
  written: DocumentText,
  baseVersion?: number,
): Promise<Result<ConfigVersion>> {
  const read = readConfig(written);
  if (!read.ok) return read;
  const { document, digest, source } = read.value;
  const accountId = member.account;

  return guardedChange(runtime, member, async ({ tx, now, record }, guard) => {
    const current = await configInForce(tx, accountId);
    const plan = planSave("a config", { ...current, savedBy: current.saved_by?.name }, read.value, {
      written,
      baseVersion,
    });
    if (!plan.ok) return plan;
    if (plan.value === "unchanged") return ok(current);
    if (plan.value === "reworded") {
      const { version } = current;
      await tx.config.update({ where: { accountId_version: { accountId, version } }, data: { source } });
      await record({ type: "config.reworded", version });
      return ok({ ...current, source });
    }

    const held = await guard({ kind: "config", base_version: current.version, source });
    if (held) return held;

    const version = current.version + 1;
    const saved = await tx.config.create({
      data: {
        accountId,
        version,
        digest,
        document: JSON.stringify(document),
        source,
        savedBy: member.party,
        savedAt: now,
      },
    });
    await tx.account.update({ where: { id: accountId }, data: { configVersion: version } });
    await hideStoredSecrets({ tx, now }, { accountId, version, before: current.config, after: document });
    await record({ type: "config.saved", version });
    return ok(showConfig(saved));
  });
}
