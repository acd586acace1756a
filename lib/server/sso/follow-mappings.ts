import { mapGroups } from "@/lib/domain/sso/map-groups";
import { toHoldings } from "../people/set-membership";
import type { Runtime } from "../runtime/runtime";
import type { AccountWriter } from "../store/change-account";
import { planMove, type Move } from "./moves";
import { readMapping } from "./stored-mapping";

interface Plan {
  /** One for each account, even where nothing changes. */
  moves: Move[];
  /** A mapping would admit them to an account from which they were removed. */
  barred: boolean;
}

/**
 * Works out what a person is to hold in each account: exactly what its mapping gives, or what they hold
 * already if it has none. No mapping changes what the owner holds.
 */
export async function followMappings(
  runtime: Runtime,
  writers: Map<string, AccountWriter>,
  { id: person, owner, groups }: { id: string; owner: boolean; groups: string[] },
): Promise<Plan> {
  const plan: Plan = { moves: [], barred: false };
  for (const [account, writer] of writers) {
    const where = { accountId_personId: { accountId: account, personId: person } };
    const membership = await writer.tx.membership.findUnique({ where });
    if (!membership && (await writer.tx.removal.findUnique({ where }))) {
      plan.barred = true;
      continue;
    }
    const { mapping } = await readMapping(writer.tx, account);
    const from = toHoldings(membership ?? { roles: [], groups: [] });
    const to = owner || mapping.length === 0 ? from : mapGroups(mapping, groups);
    plan.moves.push(await planMove(runtime, { writer, account, person, from, to }));
  }
  return plan;
}
