import type { Page } from "@/lib/contracts/fields";
import {
  DeliveryStatus,
  DeliveryTopic,
  Stage,
  type DeliveryFilter,
  type NotificationDelivery,
} from "@/lib/contracts/notification-delivery";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../../store/pages";
import type { NotificationDelivery as DeliveryRow } from "../../store/prisma/client";
import { readCard } from "../../store/stored-action";

export function showDelivery(row: DeliveryRow, people: { id: string; name: string }[]): NotificationDelivery {
  const { id, about, detail, attempts } = row;
  const person = people.find((each) => each.id === row.recipient);
  return {
    id,
    channel: row.channelId,
    recipient: person ? { kind: "person", id: person.id, name: person.name } : null,
    topic: DeliveryTopic.parse(row.topic),
    stage: Stage.parse(row.stage),
    about,
    summary: null,
    status: DeliveryStatus.parse(row.status),
    detail,
    attempts,
    digest_size: row.digestSize,
    created_at: row.createdAt.toISOString(),
    tried_at: row.triedAt?.toISOString() ?? null,
    due_at: row.status === "pending" ? row.dueAt.toISOString() : null,
  };
}

export async function listDeliveries(
  { prisma }: Runtime,
  member: Member,
  { channel, status, cursor, limit }: DeliveryFilter,
): Promise<Result<Page<NotificationDelivery>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const rows = await prisma.notificationDelivery.findMany({
    where: { accountId: member.account, channelId: channel, status, ...olderThan(after.value) },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  const people = await prisma.person.findMany({
    where: { id: { in: rows.map(({ recipient }) => recipient) } },
    select: { id: true, name: true },
  });
  const actions = await prisma.case.findMany({
    where: { id: { in: rows.map(({ about }) => about) }, kind: "action", erasedAt: null },
    select: { id: true, card: true },
  });
  const summaries = new Map(actions.map(({ id, card }) => [id, readCard(card).summary]));
  return ok(
    toPage(rows, limit, {
      key: createdKey,
      item: (row) => ({ ...showDelivery(row, people), summary: summaries.get(row.about) ?? null }),
    }),
  );
}
