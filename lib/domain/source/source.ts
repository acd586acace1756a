import type { Party } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import type { Coverage, Publication as ShownPublication } from "@/lib/contracts/source";
import type { Instant } from "../obligation/obligation";
import { showTime } from "../obligation/show-obligation";

export interface Publication {
  /** Counts from 1 within the source. */
  seq: number;
  version: string | null;
  coverage: Coverage;
  observedAt: Instant;
  at: Instant;
  by: Party;
}

export interface SourceVersion {
  version: string;
  /** The publication in which it first appeared. */
  firstSeq: number;
  facts: JsonObject | null;
}

/** As much of a source as a case needs. Both lists are empty if it has never been published. */
export interface SourceRecord {
  /** Oldest first, from the last one that the case saw. */
  publications: Publication[];
  /** The versions of those publications, and the one that the case is about to cite. */
  versions: SourceVersion[];
}

/** Completes "The source …". */
export function describePartial({ seen, expected }: Coverage): string {
  if (seen === null) return "was read only in part";
  return `was read only in part (${seen} of ${expected ?? "an unknown number"})`;
}

export function showPublication({ version, coverage, observedAt, by }: Publication): ShownPublication {
  return { version, coverage, observed_at: showTime(observedAt), by };
}
