import type { AddNote, DeskNote } from "@/lib/contracts/desk";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { findSubject } from "./find-subject";
import { type NoteBody, type NoteRow, toNote } from "./stored-note";

export async function addNote(
  runtime: Runtime,
  { account, party }: Member,
  id: string,
  { text }: AddNote,
): Promise<Result<DeskNote>> {
  const subject = await findSubject(runtime, account, id);
  if (!subject.ok) return subject;
  const body: NoteBody = { by: party, text };
  const [row] = await runtime.prisma.$queryRaw<[NoteRow]>`
    INSERT INTO desk_notes (account_id, subject, at, body)
    VALUES (${account}, ${subject.value}, now(), ${JSON.stringify(body)}) RETURNING id, at, body`;
  return ok(toNote(row));
}
