import type { AudienceChoices } from "@/lib/contracts/report";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readLine } from "../store/stored-report";

export async function listAudiences(
  { prisma }: Runtime,
  { account: accountId }: Member,
  definition: string | undefined,
): Promise<Result<AudienceChoices>> {
  const members = await prisma.membership.findMany({
    where: { accountId },
    select: { groups: true, person: { select: { id: true, name: true, email: true } } },
    orderBy: { person: { name: "asc" } },
  });
  const sizes = new Map<string, number>();
  for (const name of members.flatMap(({ groups }) => groups).sort())
    sizes.set(name, (sizes.get(name) ?? 0) + 1);

  const released = {
    accountId,
    kind: "report",
    operation: definition,
    erasedAt: null,
    report: { releasedBy: { not: null } },
  };
  const last =
    definition === undefined
      ? null
      : await prisma.case.findFirst({
          where: released,
          orderBy: { createdAt: "desc" },
          select: { card: true },
        });
  return ok({
    people: members.map(({ person }) => person),
    groups: [...sizes].map(([name, size]) => ({ name, members: size })),
    last: (last && readLine(last.card).released?.audience) ?? null,
  });
}
