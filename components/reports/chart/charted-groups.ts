import { formatNumber } from "@/components/ui/wording";
import type { Group } from "@/lib/contracts/report-result";
import { counted } from "@/lib/domain/text/phrases";
import { roughValue } from "./place-bars";

const CHARTED = 15;

export function groupName({ key }: Pick<Group, "key">): string {
  return key ?? "(group unknown)";
}

/** A few groups keep their order. Of many, the largest are charted, and `note` owns up to the rest. */
export function chartedGroups(groups: Group[]): { shown: Group[]; note: string | null } {
  if (groups.length <= CHARTED) return { shown: groups, note: null };
  const size = (group: Group): number => Math.abs(roughValue(group) ?? 0);
  const bySize = groups.toSorted((one, other) => size(other) - size(one));
  const rest = bySize.slice(CHARTED);
  const tally = (wanted: Group["status"]): string =>
    formatNumber(rest.filter(({ status }) => status === wanted).length);
  const limited = rest.some(({ status }) => status !== "complete")
    ? ` Of the others, ${tally("partial")} partial and ${tally("blocked")} blocked, any of which may be larger.`
    : "";
  return {
    shown: bySize.slice(0, CHARTED),
    note: `The ${CHARTED} largest known figures of ${counted(groups.length, "group")}.${limited} The table has them all.`,
  };
}
