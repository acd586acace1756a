import { Check, CircleHelp, type LucideIcon, X } from "lucide-react";

export type Tone = "neutral" | "accent" | "pass" | "fail" | "unknown";

export const TONE_CLASS: Record<Tone, string> = {
  neutral: "border-transparent bg-well text-soft",
  accent: "border-transparent bg-accent-wash text-accent",
  pass: "border-transparent bg-pass-wash text-pass",
  fail: "border-transparent bg-fail-wash text-fail",
  unknown: "border-dashed border-unknown bg-unknown-wash text-unknown",
};

/** Pass, fail and unknown are never told by colour alone. */
export const TONE_ICON: Partial<Record<Tone, LucideIcon>> = { pass: Check, fail: X, unknown: CircleHelp };
