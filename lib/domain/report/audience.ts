import type { Audience } from "@/lib/contracts/report";
import { listed } from "../text/phrases";
import type { Report } from "./report";

/** A person, with the groups that they hold now. */
export interface Reader {
  id: string;
  groups: string[];
}

export function isInAudience({ release }: Report, { id, groups }: Reader): boolean {
  if (!release) return false;
  const { audience } = release;
  return (
    audience.people.some((each) => each.id === id) || audience.groups.some((each) => groups.includes(each))
  );
}

/** A manager who checks on their own release has not delivered it, unless it is meant for nobody else. */
export function openingDelivers(report: Report, reader: Reader): boolean {
  const { release, delivered } = report;
  if (!release || delivered || !isInAudience(report, reader)) return false;
  return release.toSelf || release.by.id !== reader.id;
}

const NAMED = 4;

export function describeAudience({ people, groups }: Audience): string {
  const names = [...people.map(({ name }) => name), ...groups.map((group) => `the group ${group}`)];
  return listed(
    names.length > NAMED + 1 ? [...names.slice(0, NAMED), `${names.length - NAMED} others`] : names,
  );
}
