import { z } from "zod";
import { type DeskFilter, type DeskItem, DeskKind, type Observer } from "@/lib/contracts/desk";
import { type Page, type Party, Slug } from "@/lib/contracts/fields";
import type { IncidentKind } from "@/lib/contracts/incident";
import { ok, type Result } from "@/lib/contracts/result";
import { describeNeglect } from "@/lib/domain/investigation/observer-words";
import { describeUndelivered } from "@/lib/domain/report/views/show-line";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { Millis, readCursor, toPage } from "../store/pages";
import { Prisma } from "../store/prisma/client";
import { readCard } from "../store/stored-action";
import { readIncidentBody } from "../store/stored-effects";
import { readLine } from "../store/stored-report";
import { assigneeOf } from "./assignee-of";
import { deskRows } from "./desk-rows";
import { readObservers } from "./read-observers";
import { type NoteRow, toNote } from "./stored-note";

interface Line {
  kind: DeskKind;
  id: string;
  subject: string;
  since: Date;
  assignee: Party | null;
  card: string | null;
  incident_kind: IncidentKind | null;
  incident: string | null;
  detail_hidden: boolean | null;
  notes: number;
}

type LineRow = Line & (NotePart | { note_id: null });
interface NotePart {
  note_id: NoteRow["id"];
  note_at: Date;
  note_body: string;
}

const SortKey = z.tuple([Millis, Slug]);

function wordsOf(line: Line, observers: Observer[]): Pick<DeskItem, "title" | "detail"> {
  if (line.kind === "undelivered" && line.card !== null) return describeUndelivered(readLine(line.card));
  const card = line.card === null ? null : readCard(line.card);
  if (line.incident !== null) {
    const { operation, target, detail } = readIncidentBody(line.incident, line.detail_hidden);
    return { title: card?.summary ?? (target === "" ? operation : `${operation} on ${target}`), detail };
  }
  if (card) return { title: card.summary, detail: `${card.actor} · ${card.note}` };
  const observer = observers.find(({ name }) => name === line.id);
  return { title: line.id, detail: observer ? describeNeglect(observer) : "" };
}

function toItem(row: LineRow, observers: Observer[]): DeskItem {
  const { kind, id, subject, since, assignee, incident_kind, notes } = row;
  return {
    kind,
    id,
    subject,
    action_id: row.card === null || kind === "undelivered" ? null : subject,
    incident_kind,
    ...wordsOf(row, observers),
    since: since.toISOString(),
    assignee,
    notes,
    last_note:
      row.note_id === null ? null : toNote({ id: row.note_id, at: row.note_at, body: row.note_body }),
  };
}

function assignedAsAsked({ account, party }: Member, assignee: string | undefined): Prisma.Sql {
  if (assignee === undefined) return Prisma.sql`true`;
  const id = Prisma.sql`${assigneeOf(account, Prisma.sql`r.subject`)} ->> 'id'`;
  if (assignee === "nobody") return Prisma.sql`${id} IS NULL`;
  return Prisma.sql`${id} = ${assignee === "me" ? party.id : assignee}`;
}

export async function listDesk(
  runtime: Runtime,
  member: Member,
  { kind, assignee, cursor, limit }: DeskFilter,
): Promise<Result<Page<DeskItem>>> {
  const after = readCursor(SortKey, cursor);
  if (!after.ok) return after;
  const [ms, id] = after.value ?? [0, ""];
  const { account } = member;
  const observers = await readObservers(runtime, account);
  const rows = deskRows(account, observers);

  // Each kind gives one page from its own index, and the oldest of those make the page.
  const pages = (kind ? [kind] : DeskKind.options).map(
    (each) => Prisma.sql`(
      SELECT ${each}::text AS kind, r.* FROM (${rows[each]}) r
      WHERE (r.since, r.id) > (${new Date(ms).toISOString()}::timestamptz, ${id})
        AND ${assignedAsAsked(member, assignee)}
      ORDER BY r.since, r.id LIMIT ${limit + 1})`,
  );
  const notes = Prisma.sql`FROM desk_notes WHERE account_id = ${account} AND subject = d.subject`;
  const lines = await runtime.prisma.$queryRaw<LineRow[]>`
    SELECT d.*, ${assigneeOf(account, Prisma.sql`d.subject`)} AS assignee, c.card,
      i.kind AS incident_kind, i.body AS incident, i.detail_hidden, (SELECT count(*)::int ${notes}) AS notes, note.*
    FROM (SELECT * FROM (${Prisma.join(pages, " UNION ALL ")}) every ORDER BY since, id LIMIT ${limit + 1}) d
    LEFT JOIN cases c ON c.id = d.subject AND c.account_id = ${account}
    LEFT JOIN incidents i ON i.id = d.id AND d.kind = 'incident'
    LEFT JOIN LATERAL (
      SELECT id AS note_id, at AS note_at, body AS note_body ${notes} ORDER BY id DESC LIMIT 1) note ON true
    ORDER BY d.since, d.id`;
  return ok(
    toPage(lines, limit, {
      key: (line) => [line.since.getTime(), line.id],
      item: (line) => toItem(line, observers),
    }),
  );
}
