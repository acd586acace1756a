import clsx from "clsx";
import { Check, CircleAlert, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Refusal } from "@/lib/contracts/result";
import { Text } from "./text";
import { type Tone, TONE_CLASS } from "./tone";

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  pass: Check,
  fail: CircleAlert,
  unknown: TriangleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  /** `alert` has a screen reader announce it as it appears. */
  role?: "alert" | "status";
  children: ReactNode;
}

export function Notice({
  tone = "neutral",
  icon: Icon = ICONS[tone],
  role,
  children,
}: NoticeProps): ReactNode {
  return (
    <div role={role} className={clsx("flex gap-2 rounded-md border px-3 py-2", TONE_CLASS[tone])}>
      <Icon className="mt-0.75 size-3.5 shrink-0" />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
    </div>
  );
}

/** Why the server refused; nothing if it did not. */
export function RefusalNotice({ refusal }: { refusal: Refusal | null | undefined }): ReactNode {
  if (!refusal) return null;
  return (
    <Notice tone={refusal.code === "awaiting-approval" ? "accent" : "fail"} role="alert">
      <Text>{refusal.detail}</Text>
    </Notice>
  );
}
