import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { CompleteRun, RecordedAnswer } from "@/lib/contracts/run";
import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import type { Member } from "../access/caller";
import { lockAsMember } from "../access/readmit";
import { requestIdReused } from "../actions/propose-action";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";

interface Completed {
  answer: RecordedAnswer;
  existed: boolean;
}

/** One actor's part of a run. */
interface Part {
  accountId: string;
  runId: string;
  actor: string;
}

async function hasCalledSince(tx: Transaction, part: Part, at: Date): Promise<boolean> {
  const where = { ...part, OR: [{ createdAt: { gt: at } }, { startedAt: { gt: at } }] };
  if (await tx.case.findFirst({ where, select: { id: true } })) return true;
  const { runId: laterRunId, ...caller } = part;
  return (await tx.call.count({ where: { ...caller, laterRunId, madeAt: { gt: at } } })) > 0;
}

/** When this answer was recorded, if it has been. "Done." after further calls is a new answer. */
async function findRepeated(
  tx: Transaction,
  part: Part,
  body: string,
  requestId: string | undefined,
): Promise<Result<Date | null>> {
  const [{ erased }] = await tx.$queryRaw<
    [{ erased: string }]
  >`SELECT erased_name(${requestId ?? ""}) AS erased`;
  const earlier = await tx.runAnswer.findFirst({
    where: { ...part, ...(requestId !== undefined && { requestId: { in: [requestId, erased] } }) },
    orderBy: { id: "desc" },
    include: { text: true },
  });
  if (!earlier) return ok(null);
  if (earlier.requestId === erased) return erasedOrMissing(tx, part.accountId, String(earlier.id), "answer");
  const same = earlier.text?.body === body;
  if (requestId !== undefined) return same ? ok(earlier.at) : requestIdReused("an answer in this run");
  return ok(same && !(await hasCalledSince(tx, part, earlier.at)) ? earlier.at : null);
}

export function completeRun(
  runtime: Runtime,
  member: Member,
  runId: string,
  { answer, request_id: requestId }: CompleteRun,
): Promise<Result<Completed>> {
  const { account, party } = member;
  const part = { accountId: account, runId, actor: party.name };
  const body = JSON.stringify(answer);
  const completed = (at: Date, existed: boolean): Result<Completed> =>
    ok({ answer: { run_id: runId, actor: party.name, at: at.toISOString() }, existed });

  return transact(runtime, async (tx) => {
    // A run's answers take turns, so that their ids, times and commits all come in one order.
    const held = await lockAsMember(tx, member, `run:${runId}`);
    if (!held.ok) return held;
    const at = held.value;
    const repeated = await findRepeated(tx, part, body, requestId);
    if (!repeated.ok) return repeated;
    if (repeated.value) return completed(repeated.value, true);

    if ((await tx.runAnswer.count({ where: part })) >= RUN_LIMITS.answers) {
      const most = RUN_LIMITS.answers.toLocaleString("en");
      return refuse("conflict", `A run keeps at most ${most} answers of one actor. Use a new run id.`);
    }
    await tx.runAnswer.create({ data: { ...part, requestId, at, text: { create: { body } } } });
    return completed(at, false);
  });
}
