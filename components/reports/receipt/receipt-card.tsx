import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Report } from "@/lib/contracts/report";
import type { Receipt } from "@/lib/contracts/report-result";
import { RecheckResult } from "./recheck-result";
import { VerifyElsewhere } from "./verify-elsewhere";

export function ReceiptCard({ report, receipt }: { report: Report; receipt: Receipt }): ReactNode {
  const { can } = useConsole();
  const recheck = useApiMutation("POST /reports/{id}/rechecks");
  const lines = [
    ["Result", receipt.result],
    ["Definition", receipt.definition],
    ...Object.entries(receipt.inputs).map(([table, digest]) => [`Data of ${table}`, digest ?? "unavailable"]),
    ["Tool", receipt.tool],
  ];
  const button = (
    <Button
      size="sm"
      className="print:hidden"
      busy={recheck.isPending}
      onClick={() => recheck.mutate({ params: { id: report.id } })}
    >
      Recheck
    </Button>
  );
  return (
    <Card title="Receipt" aside={button} className="break-inside-avoid">
      <div role="status" className="space-y-2 border-b pb-2 empty:hidden">
        {recheck.data && <RecheckResult recheck={recheck.data} />}
      </div>
      <RefusalNotice refusal={recheck.error} />
      <dl className="space-y-1">
        {lines.map(([label = "", value]) => (
          <div key={label}>
            <dt className="text-sm text-soft">
              <Text>{label}</Text>
            </dt>
            <dd className="font-mono text-xs break-all select-all">{value}</dd>
          </div>
        ))}
      </dl>
      {can("report.inspect") && <VerifyElsewhere report={report} />}
    </Card>
  );
}
