import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-lg font-semibold tracking-tight">
      <span className="size-5 bg-[url(/icon.svg)] bg-contain" />
      Obligo
    </span>
  );
}
