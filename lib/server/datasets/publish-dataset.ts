import type { Dataset, PublishDataset, PushDataset } from "@/lib/contracts/dataset";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import { datasetRef, datasetSourceId } from "@/lib/domain/dataset/dataset";
import { declareCoverage } from "@/lib/domain/dataset/declare-coverage";
import { showTime } from "@/lib/domain/obligation/show-obligation";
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
import { storeFile, type Upload } from "./store-file";

/** When the data counts as having been observed, if that is not simply now. */
function observedAt(
  input: PublishDataset,
  byPerson: boolean,
  latest: Publication | undefined,
  now: Date,
): string | undefined {
  if (input.observed_at !== undefined) return input.observed_at;
  // Saying something new about the same bytes does not make them any fresher.
  if (input.digest === undefined && latest) return showTime(latest.observedAt);
  // A person who uploads an earlier file again means it. An observer may only be repeating an old request.
  return byPerson ? now.toISOString() : undefined;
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
    const source = await recordPublication(tx, member, datasetRef(name), async (latest, now) => {
      const described = await describe(tx, accountId, input, latest);
      if (!described.ok) return described;
      return ok({ ...described.value, observed_at: observedAt(input, party.kind === "person", latest, now) });
    });
    if (!source.ok) return source;
    await tx.dataset.createMany({
      data: { accountId, name, sourceId: datasetSourceId(name) },
      skipDuplicates: true,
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
