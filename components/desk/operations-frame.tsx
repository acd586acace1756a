"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { HaltButton } from "@/components/settings/accounts/halt-button";
import { SectionFrame, type SectionTab } from "@/components/shell/section-frame";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";

const TABS: SectionTab[] = [
  { name: "Desk", path: "/operations" },
  { name: "Sources", path: "/operations/sources" },
];

/** It does not wait for the pulse: halting must be at hand when things are slow. */
function Halt(): ReactNode {
  return <HaltButton size="sm" halted={usePulse().data?.halt.halted ?? false} />;
}

/** The heading, tabs and padding of Desk and Sources. An investigation has a heading of its own. */
export function OperationsFrame({ children }: { children: ReactNode }): ReactNode {
  const { can } = useConsole();
  const here = usePathname();
  if (!TABS.some(({ path }) => path === here)) return children;
  return (
    <SectionFrame title="Operations" tabs={TABS} action={can("account.halt") && <Halt />}>
      {children}
    </SectionFrame>
  );
}
