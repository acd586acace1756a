"use client";

import type { ReactNode } from "react";
import { SectionFrame, type SectionTab } from "@/components/shell/section-frame";

const TABS: SectionTab[] = [
  { name: "Failure explorer", path: "/explorer" },
  { name: "Replay study", path: "/explorer/study" },
];

/** The heading, tabs and padding of the pages under Explorer. Each page wraps itself in it. */
export function ExplorerFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <SectionFrame title="Explorer" tabs={TABS}>
      {children}
    </SectionFrame>
  );
}
