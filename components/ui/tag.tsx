import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, TONE_CLASS, TONE_ICON } from "./tone";

interface TagProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Tag({ tone = "neutral", icon: Icon = TONE_ICON[tone], children }: TagProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-center gap-1 rounded-full border px-2 text-sm font-medium whitespace-nowrap",
        TONE_CLASS[tone],
      )}
    >
      {Icon && <Icon className="-ml-0.5 size-3" strokeWidth={2.5} />}
      {children}
    </span>
  );
}
