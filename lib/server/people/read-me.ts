import type { Me } from "@/lib/contracts/person";
import type { SignedIn } from "../access/caller";
import { toAccount } from "../accounts/to-account";
import type { Runtime } from "../runtime/runtime";
import { toHoldings } from "./set-membership";

export async function readMe(runtime: Runtime, { id }: Pick<SignedIn, "id">): Promise<Me> {
  const { email, name, owner, passwordHash, memberships } = await runtime.prisma.person.findUniqueOrThrow({
    where: { id },
    include: {
      memberships: {
        include: { account: true },
        orderBy: [{ account: { name: "asc" } }, { accountId: "asc" }],
      },
    },
  });
  const accounts = memberships.map((membership) => ({
    ...toAccount(membership.account),
    ...toHoldings(membership),
  }));
  const usesPassword = runtime.settings.signIn.passwords && passwordHash !== null;
  return { id, email, name, owner, uses_password: usesPassword, accounts };
}
