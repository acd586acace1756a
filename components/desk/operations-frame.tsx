"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { SectionFrame, type SectionTab } from "@/components/shell/section-frame";

const TABS: SectionTab[] = [
  { name: "Desk", path: "/operations" },
  { name: "Sources", path: "/operations/sources" },
];

/** The heading, tabs and padding of Desk and Sources. An investigation has a heading of its own. */
export function OperationsFrame({ children }: { children: ReactNode }): ReactNode {
  const here = usePathname();
  if (!TABS.some(({ path }) => path === here)) return children;
  return (
    <SectionFrame title="Operations" tabs={TABS}>
      {children}
    </SectionFrame>
  );
}
