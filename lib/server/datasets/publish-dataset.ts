import type { Dataset, PublishDataset, PushDataset } from "@/lib/contracts/dataset";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import { datasetRef, datasetSourceId } from "@/lib/domain/dataset/dataset";
import { declareCoverage } from "@/lib/domain/dataset/declare-coverage";
import type { Publication } from "@/lib/domain/source/source";
import { checkName } from "../access/check-name";
import type { Member } from "../access/caller";
import { noteContact } from "../observers/note-contact";
import type { Runtime } from "../runtime/runtime";
import { recordPublication } from "../sources/record-publication";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { showFile } from "./get-file";
import { getDataset } from "./list-datasets";
import type { Upload } from "../store/with-upload";
import { storeFile } from "./store-file";

/**
 * When the data counts as having been observed, if that is not simply now. Bytes grow no fresher by being declared
 * afresh, or by a person uploading them again. An observer that pushes them again has read its system again.
 */
async function observedAt(
  tx: Transaction,
  { account: accountId, party }: Member,
  name: string,
  { digest, observed_at }: PublishDataset,
): Promise<string | undefined> {
  if (observed_at !== undefined || (digest !== undefined && party.kind !== "person")) return observed_at;
  const earlier = await tx.publication.findFirst({
    where: { accountId, sourceId: datasetSourceId(name), version: digest },
    orderBy: { seq: "desc" },
  });
  return earlier?.observedAt.toISOString();
}

async function describe(
  tx: Transaction,
  accountId: string,
  { digest, coverage }: PublishDataset,
  latest: Publication | undefined,
): Promise<Result<Omit<PublishSource, "ref">>> {
  const version = digest ?? latest?.version ?? undefined;
  if (version === undefined) {
    if (coverage.status === "unavailable") return ok({ coverage });
    return invalid({ path: "digest", message: "is required, since the dataset has no file yet" });
  }
  const [file] = await tx.file.updateManyAndReturn({
    where: { accountId, digest: version },
    data: { published: true },
  });
  // The present file may have been erased.
  if (!file && digest === undefined && coverage.status === "unavailable") return ok({ coverage });
  if (!file)
    return invalid({
      path: "digest",
      message: "is not that of a file that was uploaded here in the last day",
    });
  const declared = declareCoverage(coverage, showFile(file).preview);
  return declared.ok
    ? ok({ version, coverage: declared.value, facts: { bytes: file.bytes, rows: file.rows } })
    : declared;
}

/** Touches no report: each hears of it when it is next loaded. */
export async function publishDataset(
  runtime: Runtime,
  member: Member,
  name: string,
  input: PublishDataset,
): Promise<Result<Dataset>> {
  const named = checkName(name);
  if (!named.ok) return named;
  const { account: accountId, party } = member;
  if (party.kind === "observer") await noteContact(runtime, member);

  const published = await transact(runtime, async (tx) => {
    const source = await recordPublication(tx, member, datasetRef(name), async (latest) => {
      const described = await describe(tx, accountId, input, latest);
      if (!described.ok) return described;
      return ok({ ...described.value, observed_at: await observedAt(tx, member, name, input) });
    });
    if (!source.ok) return source;
    const settings = input.settings && JSON.stringify(input.settings);
    await tx.dataset.upsert({
      where: { accountId_name: { accountId, name } },
      create: { accountId, name, sourceId: datasetSourceId(name), settings },
      update: { settings },
    });
    // In name order, so that two datasets of the same definitions cannot deadlock.
    await tx.$executeRaw`
      UPDATE definitions SET changes = changes + 1 WHERE account_id = ${accountId} AND name IN (
        SELECT name FROM definitions WHERE account_id = ${accountId} AND on_change AND ${name} = ANY (datasets)
        ORDER BY name FOR NO KEY UPDATE)`;
    return source;
  });
  return published.ok ? getDataset(runtime, member, name) : published;
}

export async function pushDataset(
  runtime: Runtime,
  member: Member,
  name: string,
  { filename, coverage: status, seen, expected, observed_at, bytes }: PushDataset & Pick<Upload, "bytes">,
): Promise<Result<Dataset>> {
  const named = checkName(name);
  if (!named.ok) return named;
  const file = await storeFile(runtime, member, { bytes, filename });
  if (!file.ok) return file;
  return publishDataset(runtime, member, name, {
    digest: file.value.digest,
    coverage: { status, seen, expected },
    observed_at,
  });
}
