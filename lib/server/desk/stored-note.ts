import type { DeskNote } from "@/lib/contracts/desk";

export type NoteBody = Pick<DeskNote, "by" | "text">;

export interface NoteRow {
  id: bigint;
  at: Date;
  body: string;
}

export function toNote({ id, at, body }: NoteRow): DeskNote {
  return { id: String(id), at: at.toISOString(), ...(JSON.parse(body) as NoteBody) };
}
