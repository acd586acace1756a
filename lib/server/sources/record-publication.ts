import type { Party } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { PublishSource, Source } from "@/lib/contracts/source";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { keyOf } from "@/lib/domain/json/digest";
import { publish } from "@/lib/domain/source/publish";
import type { Publication } from "@/lib/domain/source/source";
import type { Member } from "../access/caller";
import { lockAsMember } from "../access/readmit";
import type { Transaction } from "../store/database";
import { bumpFence, fenceOf, lockFence } from "../store/fences";
import { readFacts, readPublication } from "../store/stored-source";
import { showSource } from "./show-source";

type Said = Result<Omit<PublishSource, "ref">>;

/** Appends a publication behind the source's fence. `say` gives it, knowing the last one. */
export async function recordPublication(
  tx: Transaction,
  publisher: Member | { account: string; party: Party },
  ref: string,
  say: (latest: Publication | undefined) => Said | Promise<Said>,
): Promise<Result<Source>> {
  const { account: accountId, party: by } = publisher;
  const id = keyOf(ref);
  const fence = fenceOf({ kind: "source", key: id });
  const ofSource = { accountId, sourceId: id };
  const held =
    "caller" in publisher
      ? await lockAsMember(tx, publisher, fence)
      : ok(await lockFence(tx, accountId, fence));
  if (!held.ok) return held;
  const now = held.value;
  const last = await tx.publication.findFirst({ where: ofSource, orderBy: { seq: "desc" } });
  const latest = last ? readPublication(last) : undefined;
  const said = await say(latest);
  if (!said.ok) return said;

  const input = { ...said.value, ref };
  const version = input.version ?? latest?.version ?? null;
  const stored =
    version === null ? null : await tx.sourceVersion.findFirst({ where: { ...ofSource, version } });
  const known = stored ? { ...stored, facts: readFacts(stored.facts) } : undefined;
  const next = publish(
    input,
    { latest, known, deliberate: by.kind !== "observer" },
    { at: now.getTime(), by },
  );
  if (!next.ok) return next;

  const { seq, coverage, observedAt } = next.value;
  const line = { seq, coverage: coverage.status, observer: by.name, publishedAt: now };
  await tx.source.upsert({
    where: { accountId_id: { accountId, id } },
    create: { accountId, id, ref, ...line },
    // The ref too, in case it has been erased.
    update: { ref, ...line },
  });
  await tx.publication.createMany({
    data: { ...ofSource, seq, version, coverage, observedAt: new Date(observedAt), at: now, by },
  });
  const facts = stored?.facts ?? (input.facts ? canonicalJson(input.facts) : null);
  if (version !== null && facts !== stored?.facts) {
    await tx.sourceVersion.upsert({
      where: { accountId_sourceId_version: { ...ofSource, version } },
      create: { ...ofSource, version, firstSeq: seq, facts },
      update: { facts },
    });
  }
  await bumpFence(tx, accountId, fence);
  return ok(showSource({ id, ref }, next.value, facts));
}
