import type { Organisation, SaveOrganisation } from "@/lib/contracts/directory";
import { ok, type Result } from "@/lib/contracts/result";
import { checkParty, datedDelegates } from "@/lib/domain/directory/check-party";
import { delegateHandle, handlesOf, partyById } from "@/lib/domain/directory/directory";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import type { Member } from "../access/caller";
import { checkName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { bumpFence, DIRECTORY_FENCE } from "../store/fences";
import { loadDirectory } from "../store/load-statement";
import { unlessBase } from "../store/plan-save";
import { readParty } from "../store/stored-statement";
import { showParty } from "./get-party";

/** Behind the account's fence, so that once this returns nothing is admitted on a right that it has taken away. */
export async function saveParty(
  runtime: Runtime,
  member: Member,
  id: string,
  document: SaveOrganisation,
  baseVersion?: number,
): Promise<Result<Organisation>> {
  const named = checkName(id);
  if (!named.ok) return named;
  const accountId = member.account;

  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const known = await loadDirectory(
      tx,
      accountId,
      [id, ...document.independent_of.map(({ party }) => party)].map((each) => `id:${each}`),
    );
    const checked = checkParty(
      id,
      document,
      known.map((party) => party.id),
    );
    if (!checked.ok) return checked;
    const before = partyById(known, id);
    if (before && canonicalJson(showParty(before)) === canonicalJson({ ...before, ...document }))
      return ok(showParty(before));
    const based = unlessBase(`a party with the id ${id}`, baseVersion, {
      version: before?.version ?? 0,
      savedBy: undefined,
    });
    if (!based.ok) return based;

    const stored = { ...document, delegates: datedDelegates(document, before, now.getTime()) };
    const version = (before?.version ?? 0) + 1;
    const row = {
      version,
      document: JSON.stringify(stored),
      handles: handlesOf({ id, ...stored }),
      committers: document.delegates.filter(({ may }) => may.includes("commit")).map(delegateHandle),
      words: [id, document.name, ...document.aliases, ...document.domains].join("\n").toLowerCase(),
      updatedAt: now,
    };
    const saved = await tx.party.upsert({
      where: { accountId_id: { accountId, id } },
      create: { accountId, id, ...row },
      update: row,
    });
    await bumpFence(tx, accountId, DIRECTORY_FENCE);
    await record({ type: "party.saved", party: id, version, document });
    return ok(showParty(readParty(saved)));
  });
}
