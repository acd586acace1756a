import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { ReportList } from "@/components/reports/library/report-list";
import { Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Loaded } from "@/components/ui/states";

const SHOWN = 3;

export function LatestReports({ definition }: { definition: string }): ReactNode {
  const latest = useApi("GET /reports", {
    account: useConsole().account.id,
    query: { definition, limit: SHOWN },
  });
  const all = latest.data?.next_cursor && (
    <PageLink to="/reports" params={{ definition }}>
      See all its reports
    </PageLink>
  );
  return (
    <Section wide title="Latest reports" actions={all}>
      <Loaded query={latest} what="its reports">
        {({ items }) =>
          items.length > 0 ? (
            <ReportList reports={items} />
          ) : (
            <p className="text-soft">It has not been run yet.</p>
          )
        }
      </Loaded>
    </Section>
  );
}
