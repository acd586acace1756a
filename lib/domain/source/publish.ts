import { LIMITS } from "@/lib/contracts/limits";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import { canonicalJson } from "../json/canonical-json";
import { showTime } from "../obligation/show-obligation";
import type { Publication, SourceVersion } from "./source";

interface Published {
  latest: Publication | undefined;
  /** The version that is being published, if it has been before. */
  known: SourceVersion | undefined;
  /** It comes from a person or from Obligo itself, and so is no late retry of an older reading. */
  deliberate?: boolean;
}

function clash(
  input: PublishSource,
  observedAt: number,
  { latest, known, deliberate }: Published,
): string | undefined {
  if (!latest) return undefined;
  if (known?.facts && input.facts && canonicalJson(known.facts) !== canonicalJson(input.facts))
    return "This version was published with other facts. Give new facts a new version.";
  if (deliberate) return undefined;
  if (observedAt < latest.observedAt)
    return `What is published was observed later, at ${showTime(latest.observedAt)}. Read the source again.`;

  // Otherwise a late retry of an old publication would undo a newer one.
  const comesBack = known !== undefined && known.version !== latest.version;
  return comesBack && (input.observed_at === undefined || observedAt === latest.observedAt)
    ? "This version has been superseded. If the source really has gone back to it, send a newer observed_at."
    : undefined;
}

/** The next publication of a source, unless it clashes with what has been published. */
export function publish(
  input: PublishSource,
  published: Published,
  { at, by }: Pick<Publication, "at" | "by">,
): Result<Publication> {
  if (new TextEncoder().encode(canonicalJson(input.facts)).length > LIMITS.factsBytes)
    return invalid({ path: "facts", message: `must be at most ${LIMITS.factsBytes / 1024} KiB` });

  const observedAt = input.observed_at === undefined ? at : Math.min(Date.parse(input.observed_at), at);
  const conflict = clash(input, observedAt, published);
  if (conflict !== undefined) return refuse("conflict", conflict);

  const { status, seen = null, expected = null } = input.coverage;
  const { seq = 0, version = null } = published.latest ?? {};
  return ok({
    seq: seq + 1,
    version: input.version ?? version,
    coverage: { status, seen, expected },
    observedAt,
    at,
    by,
  });
}
