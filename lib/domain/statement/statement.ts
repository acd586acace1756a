import type { Party } from "@/lib/contracts/fields";
import type { Material } from "@/lib/contracts/material";
import type { ChangeSet, DurableRecord } from "@/lib/contracts/record";
import type {
  Confirmation,
  ReasonCode,
  Statement as Shown,
  StatementStatus,
} from "@/lib/contracts/statement";
import type { Candidate } from "@/lib/contracts/statement-commands";
import type { PinnedContract } from "../contract/contract";
import type { Directory } from "../directory/directory";
import type { Instant, Obligation } from "../obligation/obligation";
import type { Rules } from "../wording/phrases";
import type { SearchedSentence } from "../wording/search-sentences";

/** Somebody who submits, answers or confirms. */
export interface Participant {
  party: Party;
  /** By which the directory knows them. */
  handle: string;
  reviewer: boolean;
}

export interface CitedMaterial extends Material {
  /** Its sender is a person of the account, who can speak for themselves. */
  senderSignsIn: boolean;
  addedByReviewer: boolean;
  /** If they have been searched ahead, under the world's rules. */
  sentences?: SearchedSentence[];
}

/** All that a statement's transition reads besides the statement itself. */
export interface World {
  now: Instant;
  contract: PinnedContract;
  wording: { version: number; rules: Rules };
  materials: ReadonlyMap<string, CitedMaterial>;
  directory: Directory;
  /** Those of every subject that it could be about, oldest first. */
  records: readonly DurableRecord[];
}

export interface Answer {
  topic: string;
  question: string;
  answer: string;
  label: string;
  binding: string;
  by: Party;
  at: Instant;
}

export interface Closing {
  status: Exclude<StatementStatus, "needs-review">;
  code: ReasonCode;
  text: string;
  /** The one that it wrote, or that it repeats. */
  record: string | null;
}

export interface Facts {
  candidate: Candidate;
  revision: number;
  /** Of this revision. */
  answers: Answer[];
  draft: { by: Party; at: Instant; changeSet: string } | null;
  /** Those given in Obligo. What a party confirms by its own mail is worked out afresh. */
  confirmations: (Omit<Confirmation, "at" | "how"> & { at: Instant; handle: string })[];
  closing: Closing | null;
}

/** What the last assessment found, kept so that a closed statement reads as it did when it closed. */
export interface Findings extends Pick<
  Shown,
  "summary" | "proposed" | "highlights" | "wording" | "materials"
> {
  change: ChangeSet | null;
  changeSet: string | null;
  correctedTerms: Shown["corrected_terms"];
  /** The speaker's confirmation, where its own material gives it. */
  byMaterial: Confirmation | null;
  subject: string | null;
  /** Ids of the parties whose delegates may read the statement. */
  involved: string[];
  /** How many records its subject had. */
  recordsSeen: number;
}

/** A case whose acceptance writes a record that others may rely on. */
export interface Statement extends Facts, Findings {
  id: string;
  account: string;
  /** Whose request ids `requestId` is among. */
  actor: string;
  requestId: string;
  requestDigest: string;
  runId: string | null;
  /** Keeps its digests from confirming a guess at its content. */
  salt: string;
  submitter: Pick<Participant, "party" | "handle">;
  contract: ChangeSet["contract"];

  obligations: Obligation[];
  binding: string;
  status: StatementStatus;
  statusAt: Instant;
  createdAt: Instant;
  updatedAt: Instant;
  expiresAt: Instant;
  eventCount: number;
}

export const isHeld = ({ closing }: Pick<Facts, "closing">): boolean => closing === null;

export const answerTo = ({ answers }: Pick<Facts, "answers">, topic: string): Answer | undefined =>
  answers.findLast((each) => each.topic === topic);

/** How many records a subject has. */
export const recordsOf = ({ records }: World, subject: string | null | undefined): number =>
  records.filter((record) => record.subject.id === subject).length;

/** A statement writes at most one record, and lends it its id. */
export const recordIdOf = (statement: string): string => statement.replace(/^[a-z]+_/, "rec_");
