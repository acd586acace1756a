import type { AddNote, DeskNote } from "@/lib/contracts/desk";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { lockAsMember } from "../access/readmit";
import { findErased } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { findSubject } from "./find-subject";
import { type NoteBody, type NoteRow, toNote } from "./stored-note";

export async function addNote(
  runtime: Runtime,
  member: Member,
  id: string,
  { text }: AddNote,
): Promise<Result<DeskNote>> {
  const { account, party } = member;
  const subject = await findSubject(runtime, account, id);
  if (!subject.ok) return subject;
  const body: NoteBody = { by: party, text };
  return transact(runtime, async (tx) => {
    // So that the note comes before an erasure, and goes with it, or is refused.
    const held = await lockAsMember(tx, member);
    if (!held.ok) return held;
    const erased = await findErased(tx, account, subject.value, "case or incident");
    if (erased) return erased;
    const [row] = await tx.$queryRaw<[NoteRow]>`
      INSERT INTO desk_notes (account_id, subject, at, body)
      VALUES (${account}, ${subject.value}, now(), ${JSON.stringify(body)}) RETURNING id, at, body`;
    return ok(toNote(row));
  });
}
