import type { ReactNode } from "react";
import { CaseRow } from "@/components/overview/case-rows";
import { SteadyList } from "@/components/reports/steady-list";
import { StatementStatusTag } from "@/components/statements/statement-words";
import { Tag } from "@/components/ui/tag";
import type { StatementLine } from "@/lib/contracts/queue";

export function StatementRows({ statements }: { statements: StatementLine[] }): ReactNode {
  return (
    <SteadyList label="Statements" items={statements}>
      {({ gone, item }) => (
        <CaseRow
          line={item}
          tag={gone ? <Tag>Left this list</Tag> : <StatementStatusTag status={item.status} />}
        />
      )}
    </SteadyList>
  );
}
