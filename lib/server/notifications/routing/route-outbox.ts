import type { Stage } from "@/lib/contracts/notification-delivery";
import type { Destination } from "@/lib/contracts/notification-route";
import { ok } from "@/lib/contracts/result";
import {
  destinationAt,
  followUps,
  isAmong,
  matchesRoute,
  namesPeople,
} from "@/lib/domain/notification/match-route";
import type { Item } from "@/lib/domain/notification/news";
import type { Runtime } from "../../runtime/runtime";
import { transact } from "../../store/change-account";
import type { Transaction } from "../../store/database";
import { readNews, type Occasion } from "../read-news";
import { readPeople, type Addressee } from "../read-people";
import { readRoute } from "../stored-route";
import { queueDeliveries, type NewDelivery } from "./queue-deliveries";

const BATCH = 200;

interface OutboxRow extends Occasion {
  stage: Stage;
  route_id: string | null;
  due_at: Date;
}

interface FollowUp extends Occasion {
  stage: Stage;
  route: string;
  due_at: Date;
}

function recipientsOf(
  people: Addressee[],
  to: Destination,
  { stage, news }: Item,
): Pick<NewDelivery, "recipient" | "skipped">[] {
  if (!news.open) return [{ recipient: "", skipped: "It no longer waited for anyone." }];
  // Whoever an escalation names is there to chase it, and need not be able to act.
  const toChase = stage === "escalation" && namesPeople(to);
  const chosen = people.filter(
    (person) => isAmong(to, person) && (toChase ? person.mayRead(news) : person.couldAct(news)),
  );
  if (chosen.length === 0) return [{ recipient: "", skipped: "Nobody on this route could act on it." }];
  return chosen.map(({ id }) => ({ recipient: id }));
}

/** A reminder follows the expiry as that moves. An escalation counts from the first message. */
async function planFollowUps(tx: Transaction, account: string, planned: FollowUp[]): Promise<void> {
  if (planned.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO notification_outbox (account_id, topic, about, since, stage, route_id, due_at)
    SELECT DISTINCT ON (route, about, since, stage) ${account}, topic, about, since, stage, route, due_at
    FROM json_to_recordset(${JSON.stringify(planned)}::json)
      AS planned(topic text, about text, since timestamptz, stage text, route text, due_at timestamptz)
    ON CONFLICT (route_id, about, since, stage) DO UPDATE SET due_at = excluded.due_at WHERE excluded.stage = 'reminder'`;
}

async function routeAccount(tx: Transaction, account: string): Promise<void> {
  // Holding its routes makes processes take turns at an account, and keeps the channels that they name.
  const routes = await tx.$queryRaw<{ id: string; document: string }[]>`
    SELECT id, document FROM notification_routes WHERE account_id = ${account} ORDER BY id FOR NO KEY UPDATE`;
  const rows = await tx.$queryRaw<OutboxRow[]>`
    DELETE FROM notification_outbox WHERE id = ANY (ARRAY(
      SELECT id FROM notification_outbox WHERE account_id = ${account} AND due_at <= now()
      ORDER BY due_at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))
    RETURNING topic, about, since, stage, route_id, due_at`;
  const newsOf = await readNews(tx, account, rows);
  const documents = routes.map((row) => ({ id: row.id, route: readRoute(row) }));

  const matches = rows.flatMap((row) => {
    const news = newsOf(row);
    if (!news || (row.stage !== "first" && !news.open)) return [];
    return documents.flatMap(({ id, route }) => {
      const to = (row.route_id ?? id) === id && matchesRoute(route, news) && destinationAt(route, row.stage);
      return to ? { row, news, id, route, to } : [];
    });
  });

  const mailed = await tx.notificationChannel.findMany({
    where: { accountId: account, kind: "email" },
    select: { id: true },
  });
  const isMailed = ({ to }: { to: Destination }): boolean => mailed.some(({ id }) => id === to.channel);
  const mailedNews = matches.filter(isMailed).map(({ news }) => news);
  const people = mailedNews.length > 0 ? await readPeople(tx, account, mailedNews) : [];

  await queueDeliveries(
    tx,
    account,
    matches.flatMap(({ row, news, id, to }) => {
      const recipients = isMailed({ to })
        ? recipientsOf(people, to, { stage: row.stage, news })
        : [{ recipient: "" }];
      return recipients.map((recipient) => ({ ...row, ...recipient, channel: to.channel, route: id }));
    }),
  );
  await planFollowUps(
    tx,
    account,
    matches
      .filter(({ row }) => row.stage === "first")
      .flatMap(({ row, news, id, route }) =>
        followUps(route, news, row.due_at.getTime()).map(({ stage, dueAt }) => ({
          ...row,
          stage,
          route: id,
          due_at: new Date(dueAt),
        })),
      ),
  );
}

/** Turns what is due in one account's outbox into deliveries, in one transaction. True if there was any. */
export async function routeOutbox(runtime: Runtime): Promise<boolean> {
  const { rows } = await runtime.pool.query<{ account_id: string }>({
    name: "due-outbox",
    text: "SELECT account_id FROM notification_outbox WHERE due_at <= now() ORDER BY due_at LIMIT 1",
  });
  const [due] = rows;
  if (!due) return false;
  await transact(runtime, (tx) => routeAccount(tx, due.account_id).then(ok));
  return true;
}
