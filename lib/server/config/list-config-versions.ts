import { z } from "zod";
import type { ConfigVersionSummary } from "@/lib/contracts/config";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { findAgreements } from "../change-requests/find-agreements";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { showSummary } from "./get-config";

export async function listConfigVersions(
  runtime: Runtime,
  member: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<ConfigVersionSummary>>> {
  const before = readCursor(z.int32(), cursor);
  if (!before.ok) return before;
  const rows = await runtime.prisma.config.findMany({
    where: { accountId: member.account, version: { lt: before.value ?? undefined } },
    select: { version: true, digest: true, savedAt: true, savedBy: true },
    orderBy: { version: "desc" },
    take: limit + 1,
  });
  const versions = rows.map(showSummary);
  const agreementOf = await findAgreements(runtime.prisma, member.account, "config.saved", versions);
  return ok(
    toPage(versions, limit, {
      key: ({ version }) => version,
      item: (each) => ({ ...each, ...agreementOf(each) }),
    }),
  );
}
