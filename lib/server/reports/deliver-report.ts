import type { Delivery, DismissDelivery, PostDelivery, Report } from "@/lib/contracts/report";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { dismiss, open, receive, type DeliveryReceipt } from "@/lib/domain/report/commands/deliver";
import { showDelivery } from "@/lib/domain/report/views/show-line";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeReport } from "./change-report";
import { toReport } from "./get-report";

export async function openReport(runtime: Runtime, caller: Caller, id: string): Promise<Result<Report>> {
  const changed = await changeReport(runtime, caller, {
    id,
    permission: "account.read",
    command: (progress, { party, groups }, now) => ok(open(progress, party, groups, now)),
  });
  return toReport(runtime, changed);
}

async function findRecipient(
  { prisma }: Runtime,
  accountId: string,
  recipient: string,
): Promise<DeliveryReceipt["person"]> {
  const member = await prisma.membership.findFirst({
    where: { accountId, person: { OR: [{ id: recipient }, { email: recipient.trim().toLowerCase() }] } },
    select: { groups: true, person: { select: { id: true, name: true } } },
  });
  return member && { ...member.person, groups: member.groups };
}

export async function postDelivery(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: PostDelivery,
): Promise<Result<Delivery>> {
  const changed = await changeReport(runtime, caller, {
    id,
    permission: "evidence.give",
    async command(progress, { account, party: by }, now) {
      const person = await findRecipient(runtime, account, input.recipient);
      return receive(progress, { ...input, by, person }, now);
    },
  });
  return mapResult(changed, ({ report }) => showDelivery(report));
}

export async function dismissDelivery(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { reason }: DismissDelivery,
): Promise<Result<Report>> {
  const changed = await changeReport(runtime, caller, {
    id,
    permission: "outcome.resolve",
    command: (progress, { party }, now) => dismiss(progress, party, reason, now),
  });
  return toReport(runtime, changed);
}
