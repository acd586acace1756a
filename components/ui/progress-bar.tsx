import type { ReactNode } from "react";

/** `percent` is undefined while the work has not begun. */
export function ProgressBar({ label, percent }: { label: string; percent: number | undefined }): ReactNode {
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-2 rounded-full bg-line">
      <div
        className="h-full rounded-full bg-accent-fill motion-safe:transition-[width]"
        style={{ width: `${percent ?? 0}%` }}
      />
    </div>
  );
}
