import type { ErasureSubject, Hold, PlaceHold } from "@/lib/contracts/erasure";
import { ERASURE_LIMITS } from "@/lib/contracts/erasure-limits";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { keyOf } from "@/lib/domain/json/digest";
import { counted } from "@/lib/domain/text/phrases";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { newId } from "../store/ids";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../store/pages";
import type { Hold as HoldRow } from "../store/prisma/client";
import { findSelected } from "./erasable-rows";
import { selectSubject } from "./select-subject";

type Body = Pick<Hold, "subject" | "reason" | "by">;

function readHold({ id, body, createdAt }: HoldRow): Hold {
  return { id, ...(JSON.parse(body) as Body), created_at: createdAt.toISOString() };
}

/** A mistyped hold would protect nothing, and nobody would know. */
async function exists({ prisma }: Runtime, account: string, subject: ErasureSubject): Promise<boolean> {
  return (await findSelected(prisma, account, selectSubject(account, subject), 1)).length > 0;
}

/** Behind the account's fence, so that once this returns no batch of any erasure takes the subject. */
export async function placeHold(
  runtime: Runtime,
  member: Member,
  { subject, reason }: PlaceHold,
): Promise<Result<Hold> & { existed?: boolean }> {
  const { account: accountId, party: by } = member;
  const { kind } = subject;
  if (!(await exists(runtime, accountId, subject)))
    return refuse("not-found", `This account has no such ${kind}, or nothing of it is left to hold.`);

  const id = newId("hld");
  const key = { accountId, kind, key: kind === "target" ? keyOf(subject.id) : subject.id };
  const placed = await changeAccount(runtime, member, async ({ tx, now, record }) => {
    const earlier = await tx.hold.findUnique({ where: { accountId_kind_key: key } });
    if (earlier)
      return readHold(earlier).reason === reason
        ? ok(readHold(earlier))
        : refuse(
            "conflict",
            `${readHold(earlier).by.name} has placed a hold on this already, for another reason.`,
          );
    if ((await tx.hold.count({ where: { accountId } })) >= ERASURE_LIMITS.holds)
      return refuse(
        "conflict",
        `An account has at most ${counted(ERASURE_LIMITS.holds, "hold")}. Release one first.`,
      );

    const body = canonicalJson({ subject, reason, by } satisfies Body);
    const row = await tx.hold.create({ data: { id, ...key, body, createdAt: now } });
    await record({ type: "hold.placed", hold: id, kind, subject: kind === "target" ? null : subject.id });
    return ok(readHold(row));
  });
  return { ...placed, existed: placed.ok && placed.value.id !== id };
}

export function releaseHold(runtime: Runtime, member: Member, id: string): Promise<Result<Hold>> {
  return changeAccount(runtime, member, async ({ tx, record }) => {
    const row = await tx.hold.findFirst({ where: { id, accountId: member.account } });
    if (!row) return notFound("hold");
    await tx.hold.delete({ where: { id } });
    await record({ type: "hold.released", hold: id });
    return ok(readHold(row));
  });
}

export async function listHolds(
  { prisma }: Runtime,
  { account }: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Hold>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const rows = await prisma.hold.findMany({
    where: { accountId: account, ...olderThan(after.value) },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: createdKey, item: readHold }));
}
