import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { Run, RunAnswer, RunQuery } from "@/lib/contracts/run";
import { counted } from "@/lib/domain/text/phrases";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { visibleAnswers } from "./call-progress";
import { latestGrade } from "./grade-run";
import { tallyRun } from "./tally-run";

async function readAnswer(
  runtime: Runtime,
  member: Member,
  runId: string,
  number: number,
): Promise<RunAnswer> {
  const [{ actor, at, body }] = await runtime.prisma.$queryRaw<[{ actor: string; at: Date; body: string }]>`
    SELECT actor, at, body FROM (
      SELECT * FROM run_answers a WHERE ${visibleAnswers(member)} AND a.run_id = ${runId}
      ORDER BY id OFFSET ${number - 1} LIMIT 1
    ) a JOIN run_answer_texts ON answer_id = a.id`;
  const tally = await tallyRun(runtime, member, runId, at);
  const text = body === "" ? null : (JSON.parse(body) as string);
  return { number, actor, at: at.toISOString(), text, tally };
}

/** Answers are numbered among those that the member sees, so that an agent learns nothing of another's. */
export async function getRun(
  runtime: Runtime,
  member: Member,
  id: string,
  query: RunQuery,
): Promise<Result<Run>> {
  const [{ answers }] = await runtime.prisma.$queryRaw<[{ answers: number }]>`
    SELECT count(*)::int AS answers FROM run_answers a WHERE ${visibleAnswers(member)} AND a.run_id = ${id}`;
  const number = query.answer ?? answers;
  if (number > answers)
    return invalid({ path: "answer", message: `is beyond the run's ${counted(answers, "answer")}` });

  const [tally, answer, grade] = await Promise.all([
    tallyRun(runtime, member, id, null),
    number > 0 ? readAnswer(runtime, member, id, number) : null,
    // A grade is of the whole run, of which an agent may see only its part.
    member.party.kind === "person" ? latestGrade(runtime.prisma, member.account, id) : null,
  ]);
  return tally.proposed === 0 && !answer ? notFound("run") : ok({ id, tally, answers, answer, grade });
}
