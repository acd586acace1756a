import { Eraser } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import type { SubjectKind } from "@/lib/contracts/erasure";

/** For admins. A target has none, since it would stay in the browser's history. */
export function EraseLink({ kind, id }: { kind: Exclude<SubjectKind, "target">; id: string }): ReactNode {
  if (!useConsole().can("account.manage")) return null;
  return (
    <PageLink
      to="/settings/erasure"
      params={{ kind, id }}
      className={buttonClass({ variant: "ghost", size: "sm" })}
    >
      <Eraser /> Erase or hold
    </PageLink>
  );
}
