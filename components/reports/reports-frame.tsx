"use client";

import type { ReactNode } from "react";
import { SectionFrame, type SectionTab } from "@/components/shell/section-frame";

const TABS: SectionTab[] = [
  { name: "Reports", path: "/reports" },
  { name: "Definitions", path: "/reports/definitions", needs: "definition.read" },
  { name: "Datasets", path: "/reports/datasets", needs: "dataset.list" },
  { name: "Overview", path: "/reports/overview" },
];

/** The heading, tabs and padding of the lists under Reports. Each page wraps itself in it. */
export function ReportsFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <SectionFrame title="Reports" tabs={TABS}>
      {children}
    </SectionFrame>
  );
}
