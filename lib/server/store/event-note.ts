// An event's data is permanent, so whatever users or agents wrote in it is kept apart, in a note that can be erased.
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";

/** In the data, each of these is null. */
const FREE_TEXT = ["reason", "detail", "provider_ref", "system", "evidence", "from", "to"] as const;

const SOURCE = "source:";

/** In the data, a source's ref is `#1`, `#2` and so on: its place in `refs`. A ref often names the target. */
export type Note = Partial<Record<(typeof FREE_TEXT)[number], string>> & { refs?: string[] };

function mapRefs(data: object, map: (ref: string) => string): Record<string, unknown> {
  const mapId = (id: string): string => (id.startsWith(SOURCE) ? SOURCE + map(id.slice(SOURCE.length)) : id);
  const mapped: Record<string, unknown> = { ...data };
  const { ref, obligation, obligations } = mapped;
  if (typeof ref === "string") mapped.ref = map(ref);
  if (typeof obligation === "string") mapped.obligation = mapId(obligation);
  if (isJsonObject(obligations) && Object.keys(obligations).some((id) => id.startsWith(SOURCE)))
    mapped.obligations = Object.fromEntries(Object.entries(obligations).map(([id, is]) => [mapId(id), is]));
  return mapped;
}

export function splitNote(whole: object): { data: object; note: Note } {
  const note: Note = {};
  const data = mapRefs(whole, (ref) => {
    note.refs ??= [];
    return `#${note.refs.indexOf(ref) + 1 || note.refs.push(ref)}`;
  });
  for (const field of FREE_TEXT) {
    const text = data[field];
    if (typeof text === "string") [note[field], data[field]] = [text, null];
  }
  return { data, note };
}

export function readNote(stored: string): Note {
  return JSON.parse(stored) as Note;
}

/** The data as it was before the split. Without its note, it is as the log has it. */
export function withNote(data: JsonObject, stored: string | null | undefined): object {
  const { refs = [], ...texts } = readNote(stored ?? "{}");
  return { ...mapRefs(data, (place) => refs[Number(place.slice(1)) - 1] ?? place), ...texts };
}
