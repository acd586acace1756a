import { createHash } from "node:crypto";
import type { Halt } from "@/lib/contracts/account";
import type { ActionEvent } from "@/lib/contracts/events";
import type { JsonObject } from "@/lib/contracts/json";
import type { QueueItem } from "@/lib/contracts/queue";
import type { Action, Content } from "@/lib/domain/action/action";
import type { NewEvent } from "@/lib/domain/action/progress";
import { canonicalJson } from "@/lib/domain/json/digest";
import type { Obligation } from "@/lib/domain/obligation/obligation";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import { randomHex } from "./ids";
import type { CaseEvent } from "./prisma/client";

/** Raise these with any change of shape, and keep reading the earlier ones. */
export const STATE_SCHEMA = 1;
const EVENT_SCHEMA = 1;

/** Fields of events that hold users' or agents' words. They are stored as content, which can be erased. */
const FREE_TEXT = ["reason", "detail", "provider_ref", "system", "evidence"] as const;

/** A revision's content row also keeps the target and the pinned refs that it had when it was made. */
type RevisionBody = Content & { target: string; versions: [ref: string, version: string | null][] };

interface ContentRow {
  case_id: string;
  seq: number;
  part: "revision" | "note" | "graph";
  salt: string;
  body: string;
}

export interface StateRow {
  schema_version: number;
  state: string;
  content: string;
}

export function writeState(action: Action): string {
  return JSON.stringify({ ...action, content: undefined });
}

export function readRevisionBody(stored: string): RevisionBody {
  return JSON.parse(stored) as RevisionBody;
}

export function readNote(stored: string): Partial<Record<(typeof FREE_TEXT)[number], string>> {
  return JSON.parse(stored) as Record<string, string>;
}

export function readGraph(stored: string): Obligation[] {
  return JSON.parse(stored) as Obligation[];
}

export function readCard(stored: string): QueueItem {
  return JSON.parse(stored) as QueueItem;
}

export function readAction(row: StateRow): Action {
  if (row.schema_version !== STATE_SCHEMA) {
    throw new Error(`A case is stored in format ${row.schema_version}, which this build cannot read`);
  }
  const { statedTarget, payload, inputRefs, narrative } = readRevisionBody(row.content);
  const state = JSON.parse(row.state) as Omit<Action, "content">;
  return { ...state, content: { statedTarget, payload, inputRefs, narrative } };
}

export function readHalt(stored: string | null): Halt {
  return stored === null ? { halted: false, reason: null, by: null, at: null } : (JSON.parse(stored) as Halt);
}

export function haltReason(stored: string | null): string | null {
  const { halted, reason } = readHalt(stored);
  return halted ? (reason ?? "") : null;
}

export function makesRevision({ type }: NewEvent): boolean {
  return type === "action.proposed" || type === "action.revised";
}

function saltedDigest({ salt, body }: ContentRow): string {
  return `sha256:${createHash("sha256").update(salt).update(body).digest("hex")}`;
}

/** Splits an event into its permanent row and its content rows, of which the row keeps salted digests. */
export function writeEvent(action: Action, event: NewEvent): { row: object; contents: ContentRow[] } {
  const { seq, type, by } = event;
  const contentRow = (part: ContentRow["part"], body: string): ContentRow => ({
    case_id: action.id,
    seq,
    part,
    salt: randomHex(16),
    body,
  });

  const data: Record<string, unknown> = { ...event.data };
  const note: Record<string, unknown> = {};
  for (const field of FREE_TEXT) {
    if (typeof data[field] === "string") [note[field], data[field]] = [data[field], null];
  }
  const revision: RevisionBody = {
    ...action.content,
    target: action.assessment.target,
    versions: action.citations.map(({ ref, version }) => [ref, version]),
  };
  const contents = [
    ...(makesRevision(event) ? [contentRow("revision", canonicalJson(revision))] : []),
    ...(Object.keys(note).length > 0 ? [contentRow("note", canonicalJson(note))] : []),
    // Its reasons quote payloads and facts.
    ...(event.graph ? [contentRow("graph", JSON.stringify(event.graph))] : []),
  ];

  const row = {
    case_id: action.id,
    seq,
    account_id: action.account,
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

export function readEvent(row: CaseEvent, note: string | undefined): ActionEvent {
  const { seq, type, by, causedBy } = row;
  const data = { ...(row.data as JsonObject), ...readNote(note ?? "{}") };
  return { seq, type, at: row.at.toISOString(), by, caused_by: causedBy, data } as ActionEvent;
}
