import { formatPath, type Json } from "@/lib/contracts/json";
import { hasHidden } from "@/lib/domain/text/hidden-characters";
import { walk } from "./json-tree";

const NAMED = 3;

export interface HiddenPlaces {
  count: number;
  /** The paths of the first few. */
  first: string[];
}

/** The keys and strings that hold hidden characters, whether or not they are on screen. */
export function findHidden(root: Json): HiddenPlaces {
  const places: HiddenPlaces = { count: 0, first: [] };
  walk(root, (value, path) => {
    if (![value, path.at(-1)].some((text) => typeof text === "string" && hasHidden(text))) return;
    if (places.count++ < NAMED) places.first.push(formatPath(path));
  });
  return places;
}
