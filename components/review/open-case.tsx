import type { ReactNode } from "react";
import { codeOf, OnDemand } from "@/components/api/on-demand";
import { ActionPane } from "./action-pane";
import type { PaneProps } from "./case-pane";

export const STATEMENT_PANE = codeOf("the statement", () => import("@/components/statements/statement-pane"));

/** A link names only an id, and the open case need not be in the list. */
export const isStatement = (id: string): boolean => id.startsWith("stm_");

export function OpenCase(pane: PaneProps): ReactNode {
  if (!isStatement(pane.id)) return <ActionPane {...pane} />;
  return <OnDemand code={STATEMENT_PANE}>{({ StatementPane }) => <StatementPane {...pane} />}</OnDemand>;
}
