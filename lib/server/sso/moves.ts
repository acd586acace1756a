import { isDeepStrictEqual } from "node:util";
import type { Holdings } from "@/lib/domain/account/holdings";
import { ableAdmins } from "../people/able-admins";
import { endAccess } from "../people/end-access";
import { setMembership, toHoldings } from "../people/set-membership";
import type { Runtime } from "../runtime/runtime";
import type { AccountWriter } from "../store/change-account";

/** A change that a mapping makes to what one person holds in one account, whose fence the writer has. */
export interface Move {
  writer: AccountWriter;
  account: string;
  person: string;
  from: Holdings;
  to: Holdings;
}

/** The move as it may be made: an account's last admin keeps that role, and only that. */
export async function planMove(runtime: Runtime, move: Move): Promise<Move> {
  const { writer, account, person, from, to } = move;
  const losesAdmin = from.roles.includes("admin") && !to.roles.includes("admin");
  if (!losesAdmin || (await ableAdmins(writer.tx, account)).some((id) => id !== person))
    return { ...move, to: toHoldings(to) };
  runtime.log.warn(
    { account, person },
    "The mapping does not make this person an admin, but they are the last",
  );
  return { ...move, to: toHoldings({ ...to, roles: [...to.roles, "admin"] }) };
}

export async function makeMove({ writer, account, person, from, to }: Move): Promise<void> {
  if (isDeepStrictEqual(from, to)) return;
  await setMembership(writer, { account, person, ...to });
  if (to.roles.length === 0) await endAccess(writer, { account, person });
}
