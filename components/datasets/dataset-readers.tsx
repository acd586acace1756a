import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { RunRefusal, useRun } from "@/components/definitions/use-run";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { PageLink } from "./page-link";

function Reader({ name }: { name: string }): ReactNode {
  const { account, can } = useConsole();
  const found = useApi("GET /definitions/{name}", { account: account.id, params: { name } });
  const definition = found.data;
  const run = useRun();
  const title = definition?.document.title ?? name;
  return (
    <li className="space-y-2 py-1.5">
      <div className="flex items-center justify-between gap-2">
        <PageLink to={`/reports/definitions/${name}`}>
          <Text>{title}</Text>
        </PageLink>
        {definition && can("report.run") && (
          <Button
            size="sm"
            aria-label={`Run now: ${title}`}
            busy={run.busy}
            onClick={() => run.start(definition)}
          >
            Run now
          </Button>
        )}
      </div>
      <RefusalNotice refusal={found.error} />
      <RunRefusal run={run} />
    </li>
  );
}

export function DatasetReaders({ definitions }: { definitions: string[] }): ReactNode {
  return (
    <Card title="Definitions that read it">
      {definitions.length === 0 ? (
        <p className="text-soft">None yet. A definition says which figures to work out from it.</p>
      ) : (
        <ul className="divide-y">
          {definitions.map((name) => (
            <Reader key={name} name={name} />
          ))}
        </ul>
      )}
    </Card>
  );
}
