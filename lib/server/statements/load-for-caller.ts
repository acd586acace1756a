import { rolesPermit, type Permission } from "@/lib/contracts/access";
import { ok, type Result } from "@/lib/contracts/result";
import type { Candidate } from "@/lib/contracts/statement-commands";
import type { Listed } from "@/lib/domain/directory/directory";
import type { Participant, Statement } from "@/lib/domain/statement/statement";
import { openQuestion } from "@/lib/domain/statement/views/open-question";
import { admit, notFound } from "../access/admit";
import type { Caller, Member } from "../access/caller";
import { partiesOf } from "../directory/participant";
import { missingCase } from "../erasure/missing-case";
import type { Runtime } from "../runtime/runtime";
import { loadCaseRow, type CaseRow } from "../store/load-case";
import { loadWorld } from "../store/load-statement";
import { loadContract } from "../store/stored-document";
import { readStatement } from "../store/stored-statement";
import { searchAhead } from "./search-ahead";

interface Loaded {
  row: CaseRow;
  statement: Statement;
  member: Member;
  by: Participant;
  /** Those that list the caller. */
  parties: Listed[];
}

/** What a command would bring, for which more must be loaded. */
interface Brought {
  candidate?: Candidate;
  answers?: string[];
  handle?: string;
}

function maySee(
  { submitter, involved, obligations }: Statement,
  { roles }: Member,
  { handle }: Participant,
  parties: Listed[],
): boolean {
  return (
    rolesPermit(roles, "statement.inspect") ||
    submitter.handle === handle ||
    `email:${openQuestion(obligations)?.only ?? ""}` === handle ||
    parties.some(({ id }) => involved.includes(id))
  );
}

/** A statement as it is stored, if the caller may see it. */
export async function loadForCaller(
  runtime: Runtime,
  caller: Caller,
  id: string,
  permission: Permission,
): Promise<Result<Loaded>> {
  const row = await loadCaseRow(runtime, id, "statement", caller);
  if (!row) return missingCase(runtime, caller, { id, kind: "statement", permission });
  const statement = readStatement(row);
  const member = admit(caller, row.standing, { account: statement.account, permission, noun: "statement" });
  if (!member.ok) return member;
  const { by, parties } = await partiesOf(runtime, member.value);
  if (!maySee(statement, member.value, by, parties)) return notFound("statement");
  return ok({ row, statement, member: member.value, by, parties });
}

export async function loadWorldOf(
  { prisma }: Runtime,
  { now }: CaseRow,
  statement: Statement,
  { candidate, answers = [], handle }: Brought,
): ReturnType<typeof loadWorld> {
  const { id, account, submitter, confirmations } = statement;
  const contract = await loadContract(prisma, account, statement.contract.name, statement.contract.version);
  if (!contract) throw new Error(`The contract of ${id} is missing`);
  const { world, fences } = await loadWorld(prisma, {
    account,
    now,
    contract,
    candidates: [statement.candidate, candidate ?? []].flat(),
    answers: [...statement.answers.map(({ answer }) => answer), ...answers],
    handles: [submitter.handle, handle ?? [], ...confirmations.map(({ party }) => `id:${party.id}`)].flat(),
  });
  return { world: await searchAhead(world), fences };
}
