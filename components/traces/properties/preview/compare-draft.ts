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

/** By rule, so comments, descriptions, order and a raised version outdate nothing. `draft` is undefined while it has errors. */
export function compareDraft(
  previewed: readonly Pick<Previewed, "id" | "version" | "digest">[],
  draft: readonly Property[] | undefined,
): Staleness {
  const outdated = previewed
    .filter(({ id, version, digest }) => {
      const drafted = draft?.find((property) => property.id === id);
      return !drafted || digestOfProperty({ ...drafted, version }) !== digest;
    })
    .map(({ id }) => id);
  if (!draft) return { reason: "The draft has errors.", outdated };
  if (outdated.length > 0) return { reason: "The draft has changed.", outdated };
  return { reason: draft.length > previewed.length ? "The draft has more properties." : null, outdated };
}
