// A change that needs two admins is first filed as a request. Its last approval then runs the same use case again.
import { CHANGE_REQUEST_LIMITS, type Change } from "@/lib/contracts/change-request";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Agreed } from "@/lib/domain/account/account-change";
import { digestOf } from "@/lib/domain/json/digest";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount, type AccountWriter } from "../store/change-account";
import { newId } from "../store/ids";
import { findPending, pendingAt, saveStep, showRequest } from "./stored-request";

/** `approves` is the request that the member is giving its last approval. */
export type Changer = Member & { approves?: string };

/** Call it before writing anything. Null means go ahead; anything else is the use case's answer. */
export type Guard = (change: Change) => Promise<Refused | null>;

export const OUTDATED = refuse(
  "conflict",
  "What this would replace has changed since it was asked for. Ask for it afresh.",
);

async function file(
  { tx, now, record }: AccountWriter,
  member: Member,
  change: Change,
  publicUrl: string,
): Promise<Refused> {
  const { account: accountId, party } = member;
  const digest = digestOf(change);
  const pending = await tx.changeRequest.findMany({
    where: { accountId, ...pendingAt(now) },
    select: { digest: true },
  });
  if (!pending.some((each) => each.digest === digest)) {
    if (pending.length >= CHANGE_REQUEST_LIMITS.pending)
      return refuse(
        "conflict",
        `${pending.length} changes are waiting for an admin already. Decide some of them first.`,
      );
    const id = newId("chg");
    await tx.changeRequest.create({
      data: {
        id,
        accountId,
        change: JSON.stringify(change),
        digest,
        state: "pending",
        requestedBy: party,
        // Any admin can make a config key, so one stands for none of them.
        approvedBy: party.kind === "person" ? [party] : [],
        createdAt: now,
        expiresAt: new Date(now.getTime() + CHANGE_REQUEST_LIMITS.lifeMs),
      },
    });
    await record({ type: "change.requested", request: id, kind: change.kind, digest });
  }
  return refuse(
    "awaiting-approval",
    party.kind === "person"
      ? "Nothing has changed yet: this now waits for a second admin, under Settings → Changes."
      : `Nothing has changed yet: this now waits for two admins, at ${publicUrl}/settings/changes?account=${accountId}`,
  );
}

/** These replace a whole document, so no other request that was made on the same one can follow. */
async function outdateRivals(writer: AccountWriter, accountId: string, { kind }: Change): Promise<void> {
  if (kind !== "config" && kind !== "sign-on") return;
  const rows = await writer.tx.changeRequest.findMany({ where: { accountId, ...pendingAt(writer.now) } });
  for (const rival of rows.map((row) => showRequest(row, writer.now)))
    if (rival.change.kind === kind) await saveStep(writer, "outdated", { ...rival, state: "outdated" });
}

async function conclude(
  writer: AccountWriter,
  { account, party }: Member,
  id: string,
  change: Change,
): Promise<Result<Agreed>> {
  const request = await findPending(writer, account, id);
  if (!request.ok) return request;
  if (digestOf(request.value.change) !== digestOf(change)) return OUTDATED;
  const first = request.value.approved_by.find((each) => each.id !== party.id);
  if (!first)
    return refuse("forbidden", "Whoever approved this first is no longer an admin. Approve it again.");
  await saveStep(writer, "approved", { ...request.value, state: "approved", approved_by: [first, party] });
  await outdateRivals(writer, account, change);
  return ok({ agreed: { request: id, by: first } });
}

/** Like `changeAccount`, for a change that an account can put under two admins. */
export async function guardedChange<Value>(
  runtime: Runtime,
  member: Changer,
  work: (writer: AccountWriter, guard: Guard) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const committed = await changeAccount<Result<Value>>(runtime, member, async (writer) => {
    let agreement: Agreed = {};
    const record: AccountWriter["record"] = (change) => writer.record({ ...change, ...agreement });
    const result = await work({ ...writer, record }, async (change) => {
      if (member.approves !== undefined) {
        const concluded = await conclude(writer, member, member.approves, change);
        if (!concluded.ok) return concluded;
        agreement = concluded.value;
        return null;
      }
      const { secondAdmin } = await writer.tx.account.findUniqueOrThrow({ where: { id: member.account } });
      return secondAdmin ? file(writer, member, change, runtime.publicUrl) : null;
    });
    // Any other refusal rolls back, but a request that was filed must stay.
    return result.ok || result.refusal.code === "awaiting-approval" ? ok(result) : result;
  });
  return committed.ok ? committed.value : committed;
}
