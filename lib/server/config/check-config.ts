import type { ConfigCheck } from "@/lib/contracts/config";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { warnAbout } from "@/lib/domain/config/warn-about";
import { readConfig, type DocumentText } from "@/lib/domain/config/read-config";
import type { Member } from "../access/caller";
import { readPasskeyFacts } from "../passkeys/read-passkey-facts";
import type { Runtime } from "../runtime/runtime";

export async function checkConfig(
  runtime: Runtime,
  member: Member,
  written: DocumentText,
): Promise<Result<ConfigCheck>> {
  const read = readConfig(written);
  if (!read.ok) return read;
  const reviewers = await runtime.prisma.membership.findMany({
    where: { accountId: member.account, roles: { has: "reviewer" } },
    select: { groups: true },
  });
  const recent = await runtime.prisma.case.findMany({
    where: { accountId: member.account, kind: "action" },
    select: { operation: true },
    orderBy: { createdAt: "desc" },
    take: LIMITS.previewActions,
  });
  const proposed = recent.map(({ operation }) => operation);
  const passkeys = await readPasskeyFacts(runtime, member.account);
  return ok({
    digest: read.value.digest,
    warnings: warnAbout(read.value.config, { reviewers, proposed, passkeys }),
  });
}
