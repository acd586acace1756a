import { Ban, Clock, Flame, type LucideIcon, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Tag } from "@/components/ui/tag";
import type { Tone } from "@/components/ui/tone";
import type { ActionStatus } from "@/lib/contracts/bundle";
import type { Risk } from "@/lib/contracts/config";

export const STATUSES: Record<ActionStatus, { word: string; tone: Tone; icon?: LucideIcon }> = {
  "needs-review": { word: "Needs review", tone: "unknown" },
  authorized: { word: "Authorized", tone: "pass" },
  executing: { word: "Executing", tone: "accent", icon: Play },
  unresolved: { word: "Unresolved", tone: "unknown" },
  completed: { word: "Completed", tone: "pass" },
  failed: { word: "Failed", tone: "fail" },
  denied: { word: "Denied", tone: "fail" },
  rejected: { word: "Rejected", tone: "fail" },
  expired: { word: "Expired", tone: "neutral", icon: Clock },
  cancelled: { word: "Cancelled", tone: "neutral", icon: Ban },
};

export function StatusTag({ status }: { status: ActionStatus }): ReactNode {
  const { word, ...look } = STATUSES[status];
  return <Tag {...look}>{word}</Tag>;
}

/** Only high risk is marked, so that the mark stands out. */
export function RiskTag({ risk }: { risk: Risk }): ReactNode {
  return (
    risk === "high" && (
      <Tag tone="fail" icon={Flame}>
        High risk
      </Tag>
    )
  );
}
