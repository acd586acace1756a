import { ok, type Result } from "@/lib/contracts/result";
import type { PublishSource, Source } from "@/lib/contracts/source";
import { canonicalJson, keyOf } from "@/lib/domain/json/digest";
import { publish } from "@/lib/domain/source/publish";
import type { Member } from "../access/caller";
import { noteContact } from "../observers/note-contact";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { bumpFence, fenceOf, lockFence } from "../store/fences";
import { readFacts, readPublication } from "../store/stored-source";
import { showSource } from "./show-source";

/** Touches no case, however many rest on the source: each hears of it when it is next loaded. */
export async function publishSource(
  runtime: Runtime,
  member: Member,
  input: PublishSource,
): Promise<Result<Source>> {
  const { account: accountId, party: by } = member;
  const { ref } = input;
  const id = keyOf(ref);
  const fence = fenceOf({ kind: "source", key: id });
  const ofSource = { accountId, sourceId: id };
  await noteContact(runtime, member);

  return transact(runtime, async (tx) => {
    const now = await lockFence(tx, accountId, fence);
    const last = await tx.publication.findFirst({ where: ofSource, orderBy: { seq: "desc" } });
    const version = input.version ?? last?.version ?? null;
    const stored =
      version === null ? null : await tx.sourceVersion.findFirst({ where: { ...ofSource, version } });
    const known = stored ? { ...stored, facts: readFacts(stored.facts) } : undefined;
    const next = publish(
      input,
      { latest: last ? readPublication(last) : undefined, known },
      { at: now.getTime(), by },
    );
    if (!next.ok) return next;

    const { seq, coverage, observedAt } = next.value;
    const line = { seq, coverage: coverage.status, observer: by.name, publishedAt: now };
    await tx.source.upsert({
      where: { accountId_id: { accountId, id } },
      create: { accountId, id, ref, ...line },
      update: line,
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
  });
}
