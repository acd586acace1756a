import { ok, type Result } from "@/lib/contracts/result";
import type { Holdings } from "@/lib/domain/account/holdings";
import { notFound } from "../access/admit";
import type { Transaction } from "../store/database";
import type { Person } from "../store/prisma/client";
import { toHoldings } from "./set-membership";

/** A person of the account, with what they hold in it. */
export async function findPerson(
  tx: Transaction,
  accountId: string,
  personId: string,
): Promise<Result<{ person: Person; holdings: Holdings }>> {
  const membership = await tx.membership.findFirst({
    where: { accountId, personId },
    include: { person: true },
  });
  return membership
    ? ok({ person: membership.person, holdings: toHoldings(membership) })
    : notFound("person");
}
