import { LIMITS } from "@/lib/contracts/limits";
import { SIGN_ON_CALLBACK } from "@/lib/contracts/sign-in";
import type { SignOn } from "@/lib/contracts/sign-on";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readMapping } from "./stored-mapping";

export async function readSignOn(runtime: Runtime, { account, party }: Member): Promise<SignOn> {
  const { prisma, publicUrl, settings } = runtime;
  const { provider, passwords } = settings.signIn;
  const me = await prisma.person.findUniqueOrThrow({ where: { id: party.id } });
  const removals = await prisma.removal.findMany({
    where: { accountId: account },
    include: { person: { select: { id: true, name: true, email: true } } },
    orderBy: { removedAt: "desc" },
    take: LIMITS.maxPageSize,
  });
  return {
    ...(await readMapping(prisma, account)),
    provider: provider && {
      name: provider.name,
      issuer: provider.issuer,
      groups_claim: provider.groupsClaim,
    },
    passwords,
    redirect_uri: publicUrl + SIGN_ON_CALLBACK,
    own_groups: me.subject === null ? null : me.providerGroups,
    removed: removals.map(({ person, removedAt }) => ({ ...person, removed_at: removedAt.toISOString() })),
  };
}
