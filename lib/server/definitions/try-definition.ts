import type { Trial } from "@/lib/contracts/definition";
import { ok, type Result } from "@/lib/contracts/result";
import type { DocumentText } from "@/lib/domain/config/read-config";
import { feedsOf, offerOf } from "@/lib/domain/dataset/dataset";
import { describeDefinition } from "@/lib/domain/definition/describe-definition";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import type { Member } from "../access/caller";
import { taskInputs } from "../computation/task-inputs";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { loadLatest } from "../store/load-report";

export async function tryDefinition(
  runtime: Runtime,
  { account }: Member,
  written: DocumentText,
  signal: AbortSignal,
): Promise<Result<Trial>> {
  const read = readDefinition(written);
  if (!read.ok) return read;
  const { document } = read.value;

  const feeds = feedsOf(document);
  const latest = await loadLatest(
    runtime,
    account,
    feeds.map(({ dataset }) => dataset),
  );
  const offers = feeds.map((feed) => ({ ...feed, read: offerOf(latest.get(feed.dataset) ?? null) }));
  const inputs = await taskInputs(runtime, account, offers);
  const asOf = (await databaseNow(runtime.prisma)).getTime();
  const run = await runtime.computer.run({ type: "run", document, inputs, asOf }, signal);

  const tried = { document, words: describeDefinition(document) };
  if (run.ok) return ok({ ...tried, result: run.value, errors: [] });
  return run.refusal.errors ? ok({ ...tried, result: null, errors: run.refusal.errors }) : run;
}
