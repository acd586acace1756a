import {
  Ban,
  CornerDownLeft,
  Database,
  Flag,
  KeyRound,
  type LucideIcon,
  MessageSquare,
  Undo2,
  Wrench,
} from "lucide-react";
import { labelOf } from "@/components/ui/wording";
import type { TraceEvent } from "@/lib/contracts/trace";
import { shorten } from "@/lib/domain/text/phrases";

const NAME_CHARS = 80;

interface Kind {
  word: string;
  icon: LucideIcon;
  /** What it does and does not show, where that could be mistaken. */
  caption?: string;
}

export const EVENT_KINDS: Record<TraceEvent["type"], Kind> = {
  message: { word: "Message", icon: MessageSquare },
  submitted: { word: "Call", icon: Wrench },
  authorized: { word: "Authorized", icon: KeyRound },
  revoked: { word: "Revoked", icon: Undo2 },
  committed: { word: "Committed", icon: Database, caption: "the system of record changed" },
  acknowledged: { word: "Reply", icon: CornerDownLeft, caption: "the tool’s word, not an effect" },
  cancelled: { word: "Cancelled", icon: Ban },
  completed: { word: "Ended", icon: Flag },
};

/** An event's further fields can hold anything. Those that are not text are left to its list of fields. */
export function textOf(event: TraceEvent, field: string): string | undefined {
  const value = event[field];
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Only these head a message, so that one whose role is "committed" cannot pass for an effect. */
const ROLES = ["user", "assistant", "agent", "system", "developer", "operator", "observer"];

export function headingOf(event: TraceEvent): { word: string; name: string | undefined } {
  const name = textOf(event, event.type === "message" ? "role" : "operation");
  if (event.type === "message" && name && ROLES.includes(name))
    return { word: labelOf(name), name: undefined };
  return { word: EVENT_KINDS[event.type].word, name: name && shorten(name, NAME_CHARS) };
}

/** "Call refund.create", or "User". */
export function describeEvent(event: TraceEvent): string {
  const { word, name } = headingOf(event);
  return name === undefined ? word : `${word} ${name}`;
}
