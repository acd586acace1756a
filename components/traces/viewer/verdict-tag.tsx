import type { ReactNode } from "react";
import { STATES } from "@/components/obligations/obligation-state";
import { Tag } from "@/components/ui/tag";
import type { ObligationStatus } from "@/lib/contracts/obligation";

export function VerdictTag({ status }: { status: ObligationStatus }): ReactNode {
  const { word, ...look } = STATES[status];
  return <Tag {...look}>{word}</Tag>;
}
