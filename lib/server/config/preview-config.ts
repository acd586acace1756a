import type { ConfigPreview } from "@/lib/contracts/config";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { isOpen, type Action } from "@/lib/domain/action/action";
import { rehearseConfig } from "@/lib/domain/action/rehearse-config";
import { secretPathsOf } from "@/lib/domain/action/secrets/secrecy";
import { asksMoreOfSecrets } from "@/lib/domain/config/guard-secrets";
import { readConfig, type DocumentText } from "@/lib/domain/config/read-config";
import { findSecrets } from "@/lib/domain/secret/secret-paths";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { loadConfigInForce } from "../store/load-config";
import { eachAction } from "../store/read-actions";

const EXAMPLES = 3;

async function* newestActions(runtime: Runtime, accountId: string): AsyncGenerator<Action> {
  const cases = await runtime.prisma.case.findMany({
    where: { accountId, kind: "action", erasedAt: null },
    select: { id: true },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: LIMITS.previewActions,
  });
  yield* eachAction(
    runtime,
    cases.map(({ id }) => id),
  );
}

/** Compares with the config in force rather than with history, so that only this edit's effects show. */
export async function previewConfig(
  runtime: Runtime,
  member: Member,
  written: DocumentText,
): Promise<Result<ConfigPreview>> {
  const draft = readConfig(written);
  if (!draft.ok) return draft;
  const inForce = await loadConfigInForce(runtime, member.account);

  // A config key may not read actions.
  const examples = member.party.kind === "person" ? EXAMPLES : 0;
  const totals = { examined: 0, changed: 0, denied_unstarted: 0, voided_approvals: 0 };
  const changes = new Map<string, ConfigPreview["changes"][number]>();
  let withheld: number | undefined;
  for await (const action of newestActions(runtime, member.account)) {
    // A preview leaves no record, so it must not answer new questions about secret values.
    const paths = secretPathsOf(action);
    const holdsSecrets = findSecrets(action.content.payload, paths).length > 0;
    if (holdsSecrets && asksMoreOfSecrets(draft.value.config, inForce.config, action.operation, paths)) {
      withheld = (withheld ?? 0) + 1;
      continue;
    }
    const { ruling: before } = rehearseConfig(action, inForce.config);
    const { ruling: after, voidsApprovals } = rehearseConfig(action, draft.value.config);
    totals.examined++;
    if (voidsApprovals) totals.voided_approvals++;
    if (before.description === after.description) continue;

    totals.changed++;
    if (isOpen(action) && after.result === "deny") totals.denied_unstarted++;
    const key = JSON.stringify([action.operation, before.description, after.description]);
    const change = changes.get(key) ?? { operation: action.operation, before, after, count: 0, examples: [] };
    changes.set(key, change);
    if (++change.count <= examples)
      change.examples.push({ id: action.id, summary: action.assessment.summary });
  }
  return ok({ ...totals, withheld, changes: [...changes.values()].sort((a, b) => b.count - a.count) });
}
