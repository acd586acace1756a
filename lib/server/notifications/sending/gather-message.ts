import { Stage } from "@/lib/contracts/notification-delivery";
import type { Runtime } from "../../runtime/runtime";
import type { NotificationDelivery } from "../../store/prisma/client";
import { readNews } from "../read-news";
import { readPeople, type Addressee } from "../read-people";
import type { Message, Parcel, Turn } from "./send-message";

function whySkipped(
  { channel }: Turn,
  { stage, news }: Parcel,
  person: Addressee | undefined,
): string | null {
  // A program keeps its own books, and is told how things stand. A person would be disturbed for nothing.
  if (channel.kind === "webhook") return null;
  if (!news.open) return "It no longer waited for anyone.";
  if (channel.kind !== "email") return null;
  const concerned = stage === "escalation" ? person?.mayRead(news) : person?.couldAct(news);
  return concerned ? null : "This person could no longer act on it.";
}

/** Reads what one receiver's deliveries are about, skips those that are moot, and makes a message of the rest. */
export async function gatherMessage(
  { prisma }: Runtime,
  turn: Turn,
  rows: NotificationDelivery[],
): Promise<Message | null> {
  const { accountId, kind } = turn.channel;
  const newsOf = await readNews(prisma, accountId, rows);
  const skipped = new Map<string, string[]>();
  function skip({ id }: NotificationDelivery, detail: string): [] {
    skipped.set(detail, [...(skipped.get(detail) ?? []), id]);
    return [];
  }

  const found = rows.flatMap((row): Parcel[] => {
    const news = newsOf(row);
    return news
      ? [{ row, news, stage: Stage.parse(row.stage) }]
      : skip(row, "What it was about has been erased.");
  });
  const allNews = found.map(({ news }) => news);
  const [person] =
    kind === "email" ? await readPeople(prisma, accountId, allNews, rows[0]?.recipient ?? "") : [];
  const [first, ...others] = found.flatMap((parcel) => {
    const reason = whySkipped(turn, parcel, person);
    return reason === null ? [parcel] : skip(parcel.row, reason);
  });

  for (const [detail, ids] of skipped) {
    // Not one that routing has made due afresh since this turn began: its case has changed again.
    const where = { id: { in: ids }, dueAt: { lte: turn.now } };
    await prisma.notificationDelivery.updateMany({ where, data: { status: "skipped", detail } });
  }
  return first ? { parcels: [first, ...others], email: person?.email } : null;
}
