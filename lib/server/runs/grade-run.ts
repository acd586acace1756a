import { ok, type Result } from "@/lib/contracts/result";
import { RunGrade, type GradeRun } from "@/lib/contracts/run";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import { lockAsMember } from "../access/readmit";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { pinRun } from "./pin-runs";

interface Graded {
  grade: RunGrade;
  existed: boolean;
}

export async function latestGrade(
  db: Transaction,
  accountId: string,
  runId: string,
): Promise<RunGrade | null> {
  const row = await db.runGrade.findFirst({ where: { accountId, runId }, orderBy: { id: "desc" } });
  return row && RunGrade.parse({ ...row, at: row.at.toISOString() });
}

export function gradeRun(
  runtime: Runtime,
  member: Member,
  runId: string,
  { outcome, task: named }: GradeRun,
): Promise<Result<Graded>> {
  const { account, party: by } = member;
  const task = named ?? null;
  return transact<Graded>(runtime, async (tx) => {
    if (!(await pinRun(tx, account, runId))) return notFound("run");
    // Grades take turns, so that the one with the highest id is the latest, and a repeat is seen to be one.
    const held = await lockAsMember(tx, member, `run:${runId}`);
    if (!held.ok) return held;
    const at = held.value;
    const latest = await latestGrade(tx, account, runId);
    if (latest?.outcome === outcome && latest.task === task) return ok({ grade: latest, existed: true });

    await tx.runGrade.create({ data: { accountId: account, runId, outcome, task, by, at } });
    return ok({ grade: { outcome, task, by, at: at.toISOString() }, existed: false });
  });
}
