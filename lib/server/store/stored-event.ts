import type { JsonObject } from "@/lib/contracts/json";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { digestOfText } from "@/lib/domain/json/digest";
import type { Envelope } from "@/lib/domain/obligation/history";
import type { Obligation } from "@/lib/domain/obligation/obligation";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import { splitNote, withNote } from "./event-note";
import { randomHex } from "./ids";
import type { CaseEvent } from "./prisma/client";

/** Raise this with any change of shape, and keep reading the earlier ones. */
const EVENT_SCHEMA = 1;

export interface ContentRow {
  case_id: string;
  seq: number;
  part: string;
  salt: string;
  body: string;
}

interface NewEvent extends Envelope {
  seq: number;
  type: string;
  data: object;
}

/** What an event brings with it, as stored text: a revision, a result, or the passkey's word on a decision. */
type Brought = Partial<Record<"revision" | "result" | "passkey", string>>;

export function readGraph(stored: string): Obligation[] {
  return JSON.parse(stored) as Obligation[];
}

function saltedDigest({ salt, body }: ContentRow): string {
  return digestOfText(salt + body);
}

/** Splits an event into its permanent row and its content rows, of which the row keeps salted digests. */
function writeEvent(
  id: string,
  account: string,
  event: NewEvent,
  brought: Brought,
): { row: object; contents: ContentRow[] } {
  const { seq, type, by } = event;
  const { data, note } = splitNote(event.data);
  const parts = {
    ...brought,
    ...(Object.keys(note).length > 0 && { note: canonicalJson(note) }),
    // Its reasons quote payloads and facts.
    ...(event.graph && { graph: JSON.stringify(event.graph) }),
  };
  const contents = Object.entries(parts).map(([part, body]) => ({
    case_id: id,
    seq,
    part,
    salt: randomHex(16),
    body,
  }));

  const row = {
    case_id: id,
    seq,
    account_id: account,
    type,
    at: showTime(event.at),
    by,
    caused_by: event.causedBy,
    schema_version: EVENT_SCHEMA,
    data,
    digests: Object.fromEntries(contents.map((content) => [content.part, saltedDigest(content)])),
  };
  return { row, contents };
}

/** The `events` and `contents` of a save. */
export function writeEvents<Event extends NewEvent>(
  { id, account }: { id: string; account: string },
  events: Event[],
  broughtBy: (event: Event) => Brought,
): { events: object[]; contents: ContentRow[] } {
  const written = events.map((event) => writeEvent(id, account, event, broughtBy(event)));
  return { events: written.map(({ row }) => row), contents: written.flatMap(({ contents }) => contents) };
}

export function readEvent(row: CaseEvent, note: string | undefined): object {
  const { seq, type, by, causedBy } = row;
  const data = withNote(row.data as JsonObject, note);
  return { seq, type, at: row.at.toISOString(), by, caused_by: causedBy, data };
}
