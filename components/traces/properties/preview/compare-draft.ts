import type { PropertiesPreview } from "@/lib/contracts/cohort";
import type { Property } from "@/lib/contracts/trace";
import { digestOfProperty } from "@/lib/domain/trace/properties";

export type Previewed = PropertiesPreview["properties"][number];

export interface Staleness {
  /** Why the preview is not of the draft as it stands; null if it is. */
  reason: string | null;
  /** Ids of the previewed properties whose figures cannot be vouched for. */
  outdated: string[];
}

/** By digest, so comments, descriptions and order outdate nothing. `draft` is undefined while it has errors. */
export function compareDraft(
  previewed: readonly Pick<Previewed, "id" | "digest">[],
  draft: readonly Property[] | undefined,
): Staleness {
  const digests = new Set(draft?.map(digestOfProperty));
  const outdated = previewed.filter(({ digest }) => !digests.has(digest)).map(({ id }) => id);
  if (!draft) return { reason: "The draft has errors.", outdated };
  if (outdated.length > 0) return { reason: "The draft has changed.", outdated };
  return { reason: draft.length > previewed.length ? "The draft has more properties." : null, outdated };
}
