import {
  CHANGE_REQUEST_LIMITS,
  type SecondAdmin,
  type SecondAdminState,
} from "@/lib/contracts/change-request";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { ableAdmins } from "../people/able-admins";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact, type AccountWriter } from "../store/change-account";
import { guardedChange, type Changer } from "./guarded-change";

const COMMAND_LINE = { kind: "system", id: null, name: "obligo second-admin-off" } as const;

export async function getSecondAdmin(
  { prisma }: Runtime,
  { account, party }: Member,
): Promise<Result<SecondAdminState>> {
  const [state] = await prisma.$queryRaw<[SecondAdminState]>`
    SELECT second_admin AS required, (
      SELECT count(*)::int FROM change_requests WHERE account_id = a.id AND state = 'pending' AND expires_at > now()
        AND NOT approved_by @> ${JSON.stringify([{ id: party.id }])}::text::jsonb) AS waiting
    FROM accounts a WHERE id = ${account}`;
  return ok(state);
}

async function store(
  { tx, record }: AccountWriter,
  id: string,
  required: boolean,
): Promise<Result<SecondAdmin>> {
  const { count } = await tx.account.updateMany({
    where: { id, secondAdmin: !required },
    data: { secondAdmin: required },
  });
  if (count > 0) await record({ type: "second-admin.set", required });
  return ok({ required });
}

export function setSecondAdmin(
  runtime: Runtime,
  member: Changer,
  { required }: SecondAdmin,
): Promise<Result<SecondAdmin>> {
  return guardedChange(runtime, member, async (writer, guard) => {
    if (required && (await ableAdmins(writer.tx, member.account)).length < CHANGE_REQUEST_LIMITS.approvals)
      return refuse("conflict", "This needs two admins who can sign in. Add another first.");
    const held = required ? null : await guard({ kind: "second-admin-off" });
    return held ?? store(writer, member.account, required);
  });
}

/** For an account that is down to one admin, by whoever can reach the database. It has no route. */
export function liftSecondAdmin(runtime: Runtime, account: string): Promise<Result<SecondAdmin>> {
  return transact(runtime, async (tx) => {
    if (!(await tx.account.findUnique({ where: { id: account } })))
      return refuse("not-found", "No account has that id.");
    return store(await lockAccount(tx, account, COMMAND_LINE), account, false);
  });
}
