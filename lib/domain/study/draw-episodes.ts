import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { StudyQuery } from "@/lib/contracts/study";
import { drawWorld, type Episode } from "../simulation/episode/episode";
import { AUTHORITY } from "./authority-family";
import { COMPLETION } from "./completion-family";
import { EVIDENCE } from "./evidence-family";
import type { Family, Scenario } from "./family";

export const FAMILIES = [EVIDENCE, AUTHORITY, COMPLETION];

/** One in this many of a family's episodes has no fault, the first among them. */
export const HEALTHY_EVERY = 3;

export interface Drawn {
  family: Family;
  scenario: string;
  episode: Episode;
}

export function scenariosOf({ tasks, scenarios }: Family): Scenario[] {
  const healthy = {
    id: "none",
    label: "No fault",
    description: "The evidence is complete, and all goes well.",
  };
  return [{ ...healthy, counterexample: false, tasks, faults: [] }, ...scenarios];
}

/** The families take turns. A longer study begins with the episodes of a shorter one of the same seed. */
export function drawEpisodes({ seed, episodes }: StudyQuery): Drawn[] {
  const random = mersenne(seed);
  function pick<Item>(items: Item[], at = uniformInt(random, 0, items.length - 1)): Item {
    const item = items[at];
    if (item === undefined) throw new Error("The study has nothing to draw from");
    return item;
  }
  return Array.from({ length: episodes }, (_, index) => {
    const family = pick(FAMILIES, index % FAMILIES.length);
    const healthy = Math.floor(index / FAMILIES.length) % HEALTHY_EVERY === 0;
    const { id, tasks, faults } = healthy ? pick(scenariosOf(family), 0) : pick(family.scenarios);
    return { family, scenario: id, episode: { task: pick(tasks), faults, world: drawWorld(random) } };
  });
}
