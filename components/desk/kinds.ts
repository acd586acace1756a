import { Clock, type LucideIcon, MailWarning, Siren, WifiOff } from "lucide-react";
import type { Tone } from "@/components/ui/tone";
import type { DeskItem, DeskKind } from "@/lib/contracts/desk";
import type { IncidentKind } from "@/lib/contracts/incident";

export const KIND_ORDER: DeskKind[] = [
  "unresolved",
  "incident",
  "unstarted",
  "undelivered",
  "silent-observer",
];

export const KINDS: Record<DeskKind, { word: string; plural: string; tone: Tone; icon?: LucideIcon }> = {
  unresolved: { word: "Unresolved", plural: "Unresolved", tone: "unknown" },
  incident: { word: "Incident", plural: "Incidents", tone: "fail", icon: Siren },
  unstarted: { word: "Not started", plural: "Not started", tone: "neutral", icon: Clock },
  undelivered: { word: "Undelivered", plural: "Undelivered", tone: "fail", icon: MailWarning },
  "silent-observer": { word: "Silent observer", plural: "Silent observers", tone: "unknown", icon: WifiOff },
};

export const INCIDENTS: Record<IncidentKind, { word: string; advice: string }> = {
  "unauthorized-effect": {
    word: "Unauthorized effect",
    advice: "Find out who did this without starting an action, and whether it must be undone.",
  },
  "mismatched-effect": {
    word: "Mismatched effect",
    advice: "Compare the effect with what was authorized, and put it right in the system of record.",
  },
  "duplicate-effect": {
    word: "Duplicate effect",
    advice: "One action took effect more than once. Undo the repeat in the system of record.",
  },
  contradiction: {
    word: "Contradiction",
    advice: "Two accounts of this action disagree. Check the system of record to learn which is wrong.",
  },
};

export function pathOf({ kind, id, action_id }: Pick<DeskItem, "kind" | "id" | "action_id">): string {
  if (action_id !== null) return `/operations/actions/${action_id}`;
  if (kind === "undelivered") return `/operations/reports/${id}`;
  return kind === "incident" ? `/operations/incidents/${id}` : `/operations/observers/${id}`;
}
