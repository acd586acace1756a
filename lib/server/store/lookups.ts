import type { Read } from "@/lib/domain/action/reads";
import type { Lookups, Twin, Usage } from "@/lib/domain/action/world";
import type { Publication, SourceRecord, SourceVersion } from "@/lib/domain/source/source";
import { fenceOf } from "./fences";
import { readFacts } from "./stored-source";

interface Values {
  source: {
    publications: Publication[];
    versions: (Omit<SourceVersion, "facts"> & { facts: string | null })[] | null;
  };
  twin: Twin[];
  effects: string[];
  allowance: Usage;
}

/** What the database's `read_fence` gives. */
export interface FenceRow<Kind extends Read["kind"] = Read["kind"]> {
  fence: string;
  counter: number;
  version: string | null;
  perMs: number | null;
  value: Values[Kind] | null;
}

export function askFor(read: Read): object {
  return {
    fence: fenceOf(read),
    version: "version" in read ? read.version : undefined,
    per_ms: "perMs" in read ? read.perMs : undefined,
  };
}

function answers(row: FenceRow, read: Read): boolean {
  if (row.fence !== fenceOf(read)) return false;
  if (read.kind === "allowance") return row.perMs === read.perMs;
  return read.kind !== "source" || read.version === undefined || row.version === read.version;
}

export function isLoaded(rows: readonly FenceRow[], read: Read): boolean {
  return rows.some((row) => answers(row, read));
}

export function lookupsIn(rows: readonly FenceRow[]): Lookups {
  function valuesOf<Kind extends Read["kind"]>(read: Read & { kind: Kind }): Values[Kind][] {
    const found = rows.filter((row): row is FenceRow<Kind> => answers(row, read));
    if (found.length === 0) throw new Error(`A transition read ${fenceOf(read)}, which was not loaded`);
    return found.map(({ value }) => value).filter((value) => value !== null);
  }

  const sources = new Map<string, SourceRecord>();
  // A source is there twice when a case that rests on it is also about to cite it afresh.
  function mergeSource(key: string): SourceRecord {
    const values = valuesOf({ kind: "source", key });
    const [longest] = values.toSorted((a, b) => b.publications.length - a.publications.length);
    const versions = values.flatMap((value) => value.versions ?? []);
    const record = {
      publications: longest?.publications ?? [],
      versions: versions.map((version) => ({ ...version, facts: readFacts(version.facts) })),
    };
    sources.set(key, record);
    return record;
  }

  return {
    source: (key) => sources.get(key) ?? mergeSource(key),
    twins: (key) => valuesOf({ kind: "twin", key })[0] ?? [],
    strayEffects: (key) => valuesOf({ kind: "effects", key })[0] ?? [],
    usage: (key, perMs) => valuesOf({ kind: "allowance", key, perMs })[0] ?? { used: "0", freesAt: null },
  };
}
