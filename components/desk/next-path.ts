import type { DeskItem } from "@/lib/contracts/desk";
import { pathOf } from "./kinds";

/** The page of the item after the one at `here`, or of the oldest if that one is last or has left the desk. */
export function nextPath(
  items: Pick<DeskItem, "kind" | "id" | "action_id">[],
  here: string,
): string | undefined {
  // An action and its incidents share a page.
  const paths = [...new Set(items.map(pathOf))];
  return paths[paths.indexOf(here) + 1] ?? paths.find((path) => path !== here);
}
