import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { Statement } from "@/lib/contracts/statement";
import type { SubmitStatement } from "@/lib/contracts/statement-commands";
import { digestOf } from "@/lib/domain/json/digest";
import { submit } from "@/lib/domain/statement/commands/submit";
import { admit } from "../access/admit";
import { actorOf, type Member } from "../access/caller";
import { requestIdReused } from "../actions/propose-action";
import { partiesOf } from "../directory/participant";
import type { Runtime } from "../runtime/runtime";
import { ACCOUNT_FENCE } from "../store/fences";
import { newId, randomHex } from "../store/ids";
import { accountColumns, caseOfRequest, type AccountRow } from "../store/load-case";
import { loadWorld } from "../store/load-statement";
import { Prisma } from "../store/prisma/client";
import { saveStatement } from "../store/save-statement";
import { loadContract } from "../store/stored-document";
import { STALE, untilSaved } from "../store/until-saved";
import { changeStatement, toStatement } from "./change-statement";
import { checkCandidate } from "./check-candidate";
import { searchAhead } from "./search-ahead";

interface Submitted {
  statement: Statement;
  existed: boolean;
}

async function findEarlier(
  runtime: Runtime,
  { caller, permission }: Member,
  id: string,
  input: SubmitStatement,
): Promise<Result<Submitted>> {
  const earlier = await changeStatement(runtime, caller, id, permission);
  if (!earlier.ok && earlier.refusal.code !== "not-found") return earlier;
  const repeats = earlier.ok && earlier.value.statement.requestDigest === digestOf(input);
  return repeats ? ok({ statement: toStatement(earlier.value), existed: true }) : requestIdReused(id);
}

export function submitStatement(
  runtime: Runtime,
  member: Member,
  input: SubmitStatement,
): Promise<Result<Submitted>> {
  const { account, caller, permission } = member;
  const { prisma } = runtime;
  const actor = actorOf(member);

  return untilSaved(async () => {
    const [{ now, standing, counter, existing }] = await prisma.$queryRaw<
      [AccountRow & { existing: string | null }]
    >`
      SELECT ${accountColumns(Prisma.sql`${account}`, caller)},
        ${caseOfRequest(account, actor, input.request_id)} AS existing`;
    const admitted = admit(caller, standing, { account, permission, noun: "account" });
    if (!admitted.ok) return admitted;
    if (existing !== null) return findEarlier(runtime, member, existing, input);

    const contract = await loadContract(prisma, account, input.contract, input.contract_version);
    if (!contract)
      return invalid({
        path: "contract",
        message: "is not a contract, or has no such version. GET /contracts lists them",
      });
    const checked = await checkCandidate(runtime, admitted.value, input.candidate);
    if (!checked.ok) return checked;

    const { by, parties } = await partiesOf(runtime, admitted.value);
    const { world, fences } = await loadWorld(prisma, {
      account,
      now,
      contract,
      candidates: [input.candidate],
      answers: [],
      handles: [by.handle],
    });
    const origin = { id: newId("stm"), salt: randomHex(16), account, actor };
    const submitted = submit(input, origin, by, await searchAhead(world));
    const loaded = { version: 0, standing, fences: { ...fences, [ACCOUNT_FENCE]: counter } };
    if (!(await saveStatement(runtime, loaded, submitted))) return STALE;
    return ok({ statement: toStatement({ statement: submitted.statement, by, parties }), existed: false });
  });
}
