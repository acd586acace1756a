// An action's search words also say which sources it cites, so that erasure can tell when nothing cites one any more,
// and the write path has no further row to write. No word that is searched for has a #. SQL's `citing` spells them too.
import type { Action } from "@/lib/domain/action/action";

export interface Cited {
  /** The source's id. */
  source: string;
  version: string | null;
}

/** One for each source, and one for each version of it that the action shows. */
export function citationWords({ account, citations }: Action): string[] {
  return citations.flatMap(({ key, version, source }) => {
    const word = `#${account} ${key}`;
    const versions = [...new Set([version, source?.version])].flatMap((each) => each ?? []);
    return [word, ...versions.map((each) => `${word} ${each}`)];
  });
}

export function readCitationWord(word: string): Cited {
  const [, source = "", ...version] = word.split(" ");
  return { source, version: version.length > 0 ? version.join(" ") : null };
}
