"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { SectionFrame, type SectionTab } from "@/components/shell/section-frame";
import { useConsole } from "@/components/shell/use-console";
import { Empty } from "@/components/ui/states";
import { describeHolders } from "@/lib/contracts/access";
import { SealTag, SealWarning } from "./seal-state";

const TABS: SectionTab[] = [
  { name: "Events", path: "/audit" },
  { name: "Log", path: "/audit/log" },
  { name: "Export", path: "/audit/export" },
];

export function AuditFrame({ children }: { children: ReactNode }): ReactNode {
  if (!useConsole().can("log.read")) {
    return (
      <Empty icon={Lock} title="This page is not open to you">
        It needs {describeHolders("log.read", "people")} in this account.
      </Empty>
    );
  }
  return (
    <SectionFrame title="Audit" tabs={TABS} action={<SealTag />}>
      <div className="w-full max-w-6xl space-y-4">
        <SealWarning />
        {children}
      </div>
    </SectionFrame>
  );
}
