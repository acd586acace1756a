import { Quote } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { CaseHeading } from "@/components/review/case-heading";
import { CasePane, type PaneProps } from "@/components/review/case-pane";
import { CaseTabs } from "@/components/review/case-tabs";
import { History } from "@/components/review/history/history";
import { useStatementEvents } from "@/components/review/history/use-events";
import { Loading } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { TimeLeft } from "@/components/ui/time";
import type { Statement } from "@/lib/contracts/statement";
import { StatementBar } from "./decide/statement-bar";
import { StatementBody } from "./pane/statement-body";
import { StatementStatusTag } from "./statement-words";

const StatementObligations = dynamic(
  async () => (await import("./graph/statement-obligations")).StatementObligations,
  { loading: () => <Loading what="the obligations" /> },
);

function StatementHeading({ statement }: { statement: Statement }): ReactNode {
  const { status, contract, revision } = statement;
  return (
    <CaseHeading
      of={{ ...statement, actor: statement.submitted_by.name }}
      kind="statement"
      tags={
        <>
          <StatementStatusTag status={status} />
          <Tag icon={Quote}>Statement</Tag>
          {status === "needs-review" && <TimeLeft until={statement.expires_at} />}
        </>
      }
      verb="Submitted"
      since={<Text>{` · ${contract.title}${revision > 1 ? ` · revision ${revision}` : ""}`}</Text>}
    />
  );
}

function StatementHistory({ id }: { id: string }): ReactNode {
  return (
    <History
      {...useStatementEvents(id)}
      tagOf={({ data }) => "status" in data && <StatementStatusTag status={data.status} />}
    />
  );
}

function OpenStatement({
  statement,
  tab,
  outdated,
  ...bar
}: { statement: Statement; outdated: boolean } & Omit<PaneProps, "id">): ReactNode {
  // The version that this person has read. Decisions name its binding and change set, never those of a later one.
  const [seen, setSeen] = useState(statement);
  return (
    <CaseTabs
      kind="statement"
      tab={tab}
      heading={<StatementHeading statement={statement} />}
      obligations={statement.obligations}
      panels={{
        bundle: <StatementBody statement={statement} />,
        obligations: <StatementObligations statement={statement} />,
        history: <StatementHistory id={statement.id} />,
      }}
      outdated={outdated}
      bar={<StatementBar statement={statement} seen={seen} onSeen={setSeen} {...bar} />}
    />
  );
}

export function StatementPane({ id, ...rest }: PaneProps): ReactNode {
  const query = useApi("GET /statements/{id}", { params: { id } });
  return (
    <CasePane kind="statement" id={id} query={query}>
      {(statement) => <OpenStatement statement={statement} outdated={query.isError} {...rest} />}
    </CasePane>
  );
}
