import type { Party } from "@/lib/contracts/fields";
import type { Agreed } from "@/lib/domain/account/account-change";
import type { Transaction } from "../store/database";

interface Saved {
  version: number;
  saved_at: string | null;
}

/** A saved version names whoever approved it last. The account's history has the other admin. */
export async function findAgreements(
  db: Transaction,
  accountId: string,
  type: "config.saved" | "sign-on.mapped",
  versions: Saved[],
): Promise<(saved: Saved) => { agreed_by?: Party }> {
  const at = { in: versions.flatMap(({ saved_at }) => saved_at ?? []) };
  const rows = await db.accountEvent.findMany({ where: { accountId, type, at }, select: { data: true } });
  const changes = rows.map(({ data }) => JSON.parse(data) as Agreed & { version: number });
  return ({ version }) => ({ agreed_by: changes.find((each) => each.version === version)?.agreed?.by });
}
