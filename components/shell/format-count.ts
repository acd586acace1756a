import { formatNumber } from "@/components/ui/wording";
import type { Count } from "@/lib/contracts/queue";

export function formatCount({ count, more }: Count): string {
  return formatNumber(count) + (more ? "+" : "");
}
