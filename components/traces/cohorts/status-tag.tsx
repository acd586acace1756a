import type { ReactNode } from "react";
import { STATES } from "@/components/obligations/obligation-state";
import { Tag } from "@/components/ui/tag";
import type { ObligationStatus } from "@/lib/contracts/obligation";

/** `of` says what has this status, where that is not plain: "Outcome". */
export function StatusTag({ status, of }: { status: ObligationStatus; of?: string }): ReactNode {
  const { word, ...look } = STATES[status];
  return <Tag {...look}>{of ? `${of}: ${status}` : word}</Tag>;
}
