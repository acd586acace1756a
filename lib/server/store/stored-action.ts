import type { Halt } from "@/lib/contracts/account";
import type { QueueItem } from "@/lib/contracts/queue";
import type { Action, Content } from "@/lib/domain/action/action";
import type { NewEvent } from "@/lib/domain/action/progress";
import { canonicalJson } from "@/lib/domain/json/canonical-json";

/** Raise this with any change of shape, and keep reading the earlier ones. */
export const STATE_SCHEMA = 1;

/** A revision's content row also keeps the target and the pinned refs that it had when it was made. */
export type RevisionBody = Content & { target: string; versions: [ref: string, version: string | null][] };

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

export function writeRevisionBody({ content, assessment, citations }: Action): string {
  const revision: RevisionBody = {
    ...content,
    target: assessment.target,
    versions: citations.map(({ ref, version }) => [ref, version]),
  };
  return canonicalJson(revision);
}
