import { isDeepStrictEqual } from "node:util";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Mapping, SavedMapping } from "@/lib/contracts/sign-on";
import { mapGroups, withdraw } from "@/lib/domain/sso/map-groups";
import { guardedChange, type Changer } from "../change-requests/guarded-change";
import { toHoldings } from "../people/set-membership";
import type { Runtime } from "../runtime/runtime";
import type { AccountWriter } from "../store/change-account";
import { makeMove, planMove } from "./moves";
import { readMapping } from "./stored-mapping";

/** Gains wait for the provider's fresh word at a sign-on. Losses cannot, since a person may never sign on again. */
async function withdrawFromMembers(
  runtime: Runtime,
  writer: AccountWriter,
  { account, before, now }: { account: string; before: Mapping; now: Mapping },
): Promise<void> {
  const memberships = await writer.tx.membership.findMany({
    where: { accountId: account, person: { subject: { not: null }, owner: false } },
    include: { person: { select: { providerGroups: true } } },
    orderBy: { personId: "asc" },
  });
  for (const membership of memberships) {
    const { providerGroups } = membership.person;
    const from = toHoldings(membership);
    const to = withdraw(from, {
      before: mapGroups(before, providerGroups),
      now: mapGroups(now, providerGroups),
    });
    await makeMove(await planMove(runtime, { writer, account, person: membership.personId, from, to }));
  }
}

export function saveMapping(
  runtime: Runtime,
  member: Changer,
  input: { mapping: Mapping; baseVersion: number | undefined },
): Promise<Result<SavedMapping>> {
  const { account, party } = member;
  const mapping = input.mapping
    .map((each) => ({ ...each, ...toHoldings(each) }))
    .sort((one, other) => (one.provider_group < other.provider_group ? -1 : 1));
  return guardedChange(runtime, member, async (writer, guard) => {
    const { tx, now, record } = writer;
    const saved = await readMapping(tx, account);
    if (isDeepStrictEqual(saved.mapping, mapping)) return ok(saved);
    if ((input.baseVersion ?? saved.version) !== saved.version)
      return refuse(
        "conflict",
        "Someone has saved the mapping since you opened it. Start again from theirs.",
      );
    const held = await guard({ kind: "sign-on", before: saved.mapping, after: mapping });
    if (held) return held;

    const version = saved.version + 1;
    const row = { version, mapping, savedBy: party, savedAt: now };
    await tx.signOnMapping.upsert({
      where: { accountId: account },
      create: { accountId: account, ...row },
      update: row,
    });
    await record({ type: "sign-on.mapped", version, mapping });
    await withdrawFromMembers(runtime, writer, { account, before: saved.mapping, now: mapping });
    return ok(await readMapping(tx, account));
  });
}
