import { Halt } from "@/lib/contracts/account";
import { writeHalt } from "../accounts/set-halt";
import { lockAccount } from "../store/change-account";
import type { Transaction } from "../store/database";

const COMMAND_LINE = { kind: "system", id: null, name: "obligo restore" } as const;

export interface HaltedAccount {
  id: string;
  /** Actions that had not started at the backup, and so may have since. */
  unstarted: number;
}

function reasonFor(takenAt: string, wasHalted: boolean): string {
  return [
    "Restored from a backup, so an action shown as authorized or needing review may already have run.",
    `All that happened after ${takenAt} is missing. Check each with its provider, and revoke or reject it if it ran.`,
    "Repeat any revocation, removal, config change or erasure made since. Then resume.",
    ...(wasHalted ? ["The account was also halted at the backup; its history says why."] : []),
  ].join(" ");
}

/** A restored database has forgotten the starts since its backup, so no account starts anything until a person has looked. */
export async function haltAccounts(tx: Transaction, takenAt: string): Promise<HaltedAccount[]> {
  const halted: HaltedAccount[] = [];
  for (const { id, halt } of await tx.account.findMany({ orderBy: { id: "asc" } })) {
    const wasHalted = halt !== null && Halt.parse(JSON.parse(halt)).halted;
    const writer = await lockAccount(tx, id, COMMAND_LINE);
    await writeHalt(writer, id, { halted: true, reason: reasonFor(takenAt, wasHalted), by: COMMAND_LINE });
    const where = { accountId: id, kind: "action", status: { in: ["needs-review", "authorized"] } };
    halted.push({ id, unstarted: await tx.case.count({ where }) });
  }
  return halted;
}
