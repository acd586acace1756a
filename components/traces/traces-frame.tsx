"use client";

import type { ReactNode } from "react";
import { Permitted } from "@/components/datasets/permitted";
import { SectionFrame, type SectionTab } from "@/components/shell/section-frame";

const TABS: SectionTab[] = [
  { name: "Cohorts", path: "/traces" },
  { name: "Collections", path: "/traces/collections" },
  { name: "Properties", path: "/traces/properties" },
  { name: "Lab", path: "/traces/lab" },
];

/** The heading, tabs and padding of the lists under Traces. Each page wraps itself in it. */
export function TracesFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <SectionFrame title="Traces" tabs={TABS}>
      <Permitted to="trace.read">{children}</Permitted>
    </SectionFrame>
  );
}
