import type { CurrentInput, DefinitionDocument } from "@/lib/contracts/definition";
import type { Coverage } from "@/lib/contracts/source";
import { keyOf } from "../json/digest";
import type { Instant } from "../obligation/obligation";
import { showOptionalTime } from "../obligation/show-obligation";
import type { Publication } from "../source/source";

/** A dataset is the source with this ref, and its versions are the digests of its files. */
export const DATASET_REF_PREFIX = "datasets/";

export const datasetRef = (name: string): string => DATASET_REF_PREFIX + name;
export const datasetSourceId = (name: string): string => keyOf(datasetRef(name));

/** A table of a definition, and the dataset that fills it. */
export interface Feed {
  table: string;
  dataset: string;
}

export function feedsOf({ tables }: DefinitionDocument): Feed[] {
  return Object.entries(tables).map(([table, { dataset = table }]) => ({ table, dataset }));
}

/** What a run gets from a dataset. */
export interface Offer {
  /** Null when there is nothing to read. */
  digest: string | null;
  coverage: Coverage;
  observedAt: Instant | null;
}

/** One that has never been published is unavailable. */
export function offerOf(latest: Publication | null): Offer {
  if (!latest)
    return {
      digest: null,
      coverage: { status: "unavailable", seen: null, expected: null },
      observedAt: null,
    };
  const { version, coverage, observedAt } = latest;
  return { digest: coverage.status === "unavailable" ? null : version, coverage, observedAt };
}

export function showOffer({ table, dataset }: Feed, { digest, coverage, observedAt }: Offer): CurrentInput {
  return { table, dataset, digest, coverage, observed_at: showOptionalTime(observedAt) };
}

/** Enough of a digest for people to tell versions apart. */
export function shortDigest(digest: string): string {
  return digest.replace("sha256:", "").slice(0, 12);
}
