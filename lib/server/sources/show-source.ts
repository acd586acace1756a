import type { Source } from "@/lib/contracts/source";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import { showPublication, type Publication } from "@/lib/domain/source/source";
import { readFacts } from "../store/stored-source";

/** `facts` are the stored ones of the publication's version. */
export function showSource(
  { id, ref }: { id: string; ref: string },
  latest: Publication,
  facts: string | null,
): Source {
  return { id, ref, ...showPublication(latest), facts: readFacts(facts), published_at: showTime(latest.at) };
}
