import { describeEvent } from "./event-kinds";
import type { Entry } from "./timeline";

function holds(value: unknown, needle: string): boolean {
  if (typeof value !== "object" || value === null) return String(value).toLowerCase().includes(needle);
  return Object.values(value).some((member) => holds(member, needle));
}

/** The events that have the text in their heading or in any value, whatever its case. */
export function searchEvents(entries: readonly Entry[], text: string): Entry[] {
  const needle = text.toLowerCase();
  return entries.filter(({ event }) => holds(describeEvent(event), needle) || holds(event, needle));
}
