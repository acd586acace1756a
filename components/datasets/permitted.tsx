import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Empty } from "@/components/ui/states";
import { describeHolders, type Permission } from "@/lib/contracts/access";

/** Its children, or else who may see them. */
export function Permitted({ to, children }: { to: Permission; children: ReactNode }): ReactNode {
  if (useConsole().can(to)) return children;
  return (
    <Empty icon={Lock} title="This page is not open to you">
      It needs {describeHolders(to, "people")} in this account.
    </Empty>
  );
}
