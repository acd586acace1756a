import type { ActionStatus } from "@/lib/contracts/bundle";
import type { FILLS } from "./breakdown";

export interface Outcome {
  name: string;
  statuses: ActionStatus[];
  fill: keyof typeof FILLS;
  color: string;
}

/** Statuses in groups that are few enough to tell apart in a stack. */
export const OUTCOMES: Outcome[] = [
  { name: "Completed", statuses: ["completed"], fill: "pass", color: "var(--pass)" },
  { name: "Failed", statuses: ["failed"], fill: "fail", color: "var(--fail)" },
  { name: "Unresolved", statuses: ["unresolved"], fill: "unknown", color: "var(--unknown)" },
  {
    name: "Waiting or running",
    statuses: ["needs-review", "authorized", "executing"],
    fill: "accent",
    color: "var(--accent)",
  },
  {
    name: "Never ran",
    statuses: ["denied", "rejected", "expired", "cancelled"],
    fill: "neutral",
    color: "var(--edge)",
  },
];
