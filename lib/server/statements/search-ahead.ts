import { setImmediate as letOthersRun } from "node:timers/promises";
import type { CitedMaterial, World } from "@/lib/domain/statement/statement";
import { searchSentences, type SearchedSentence } from "@/lib/domain/wording/search-sentences";

const SLICE_MS = 5;

/** Does in slices the part of an assessment that reads every word, which would otherwise hold up every agent. */
export async function searchAhead(world: World): Promise<World> {
  const materials = new Map<string, CitedMaterial>();
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [id, material] of world.materials) {
    const sentences: SearchedSentence[] = [];
    for (const sentence of searchSentences(world.wording.rules, material.text)) {
      if (sentence) sentences.push(sentence);
      if (performance.now() < sliceEnd) continue;
      await letOthersRun();
      sliceEnd = performance.now() + SLICE_MS;
    }
    materials.set(id, { ...material, sentences });
  }
  return { ...world, materials };
}
