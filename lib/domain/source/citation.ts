import type { Publication, SourceRecord } from "./source";

/** An input ref, with what its case knows of the source. */
export interface Citation {
  ref: string;
  /** The source's id. */
  key: string;
  /** Null until there is a published version to pin it to. */
  version: string | null;
  /** An observer has published this version, at some time. */
  verified: boolean;
  /** Some other version has first appeared since this one was cited. */
  overtaken: boolean;
  /** The last publication that the case has seen. */
  source: Publication | null;
}

export function cite(cited: Pick<Citation, "ref" | "key" | "version">, record: SourceRecord): Citation {
  const source = record.publications.at(-1) ?? null;
  const version = cited.version ?? source?.version ?? null;
  const verified = record.versions.some((each) => each.version === version);
  return { ...cited, version, verified, overtaken: false, source };
}

export function afterPublication(citation: Citation, source: Publication, record: SourceRecord): Citation {
  const version = citation.version ?? source.version;
  const cited = source.version !== null && source.version === version;
  const isNew = record.versions.some((each) => each.firstSeq === source.seq);
  return {
    ...citation,
    version,
    verified: citation.verified || cited,
    overtaken: citation.overtaken || (isNew && !cited),
    source,
  };
}

export function isPublished({ version, source }: Citation): boolean {
  return version !== null && source?.version === version;
}

/** The source has moved on, as against not having caught up with the citation yet. */
export function isSuperseded(citation: Citation): boolean {
  return !isPublished(citation) && (citation.verified || citation.overtaken);
}
