// What a page of entries refers to, and does not hold because it can change or be erased.
import { z } from "zod";
import type { AuditedCase } from "@/lib/contracts/audit";
import { CaseKind } from "@/lib/contracts/evidence-file";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import type { RowName } from "@/lib/contracts/log";
import type { Names } from "@/lib/domain/audit/describe-change";
import type { Runtime } from "../runtime/runtime";

const Card = z.object({ summary: z.string().optional(), title: z.string().optional() });

export async function readCases(
  { prisma }: Runtime,
  accountId: string,
  entries: { case_id: string | null }[],
): Promise<Map<string | null, AuditedCase>> {
  const rows = await prisma.case.findMany({
    where: { accountId, id: { in: entries.flatMap(({ case_id }) => case_id ?? []) } },
    select: { id: true, kind: true, card: true, erasedAt: true },
  });
  return new Map(
    rows.map(({ id, kind, card, erasedAt }) => {
      const { summary, title = summary ?? id } = Card.parse(JSON.parse(card));
      return [id, { id, kind: CaseKind.parse(kind), title: erasedAt ? null : title }];
    }),
  );
}

/** By case and `seq`, with a space between. */
export async function readNotes({ pool }: Runtime, entries: RowName[]): Promise<Map<string, string>> {
  const events = entries.filter(({ kind }) => kind === "case-event");
  const { rows } = await pool.query<{ case_id: string; seq: number; body: string }>(
    `SELECT case_id, seq, body FROM unnest($1::text[], $2::int[]) asked (case_id, seq)
     JOIN contents USING (case_id, seq) WHERE part = 'note'`,
    [events.map(({ key }) => key), events.map(({ seq }) => seq)],
  );
  return new Map(rows.map(({ case_id, seq, body }) => [`${case_id} ${seq}`, body]));
}

/** The names of the people, and the refs of the sources, that some leaves give by id. */
export async function readNames(
  { prisma }: Runtime,
  accountId: string,
  leaves: (JsonObject | undefined)[],
): Promise<Names> {
  const mentioned = leaves.map((leaf) => (isJsonObject(leaf?.data) ? leaf.data.person : leaf?.source));
  const id = { in: mentioned.filter((each) => typeof each === "string") };
  if (id.in.length === 0) return new Map();
  const people = await prisma.person.findMany({ where: { id }, select: { id: true, name: true } });
  const sources = await prisma.source.findMany({ where: { accountId, id }, select: { id: true, ref: true } });
  return new Map([
    ...people.map(({ id: key, name }) => [key, name] as const),
    ...sources.map(({ id: key, ref }) => [key, ref] as const),
  ]);
}
