import { refuse, type Refused } from "@/lib/contracts/result";
import type { Transaction } from "../store/database";

/** A link opens all of a person's accounts, so one made here must not get round the second admin of another. */
export async function refuseLinkElsewhere(
  db: Transaction,
  account: string,
  personId: string,
): Promise<Refused | null> {
  const guarded = await db.membership.findMany({ where: { personId, account: { secondAdmin: true } } });
  if (guarded.length === 0 || guarded.some(({ accountId }) => accountId === account)) return null;
  return refuse(
    "forbidden",
    "This person also belongs to an account that requires a second admin. Ask for the link there.",
  );
}
