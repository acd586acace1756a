"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { ReportHistory } from "@/components/reports/graph/report-case";
import { ReleaseCard } from "@/components/reports/release/release-card";
import { reportPath } from "@/components/reports/report-origin";
import { ReportStates } from "@/components/reports/report-states";
import { LoadedReport } from "@/components/reports/run/loaded-report";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { Button, buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyBlock } from "@/components/ui/copy-button";
import { TextAreaField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { DeliveryState, Report } from "@/lib/contracts/report";
import { HandlingCard } from "../handling/handling-card";
import { InvestigationFrame } from "./investigation-frame";

const STANDING: Record<DeliveryState, string> = {
  "not-released": "It has not been released, so nothing is due.",
  pending: "Its deadline has not passed, so it is not on the desk.",
  overdue:
    "Its deadline has passed. Nobody in its audience has opened it, and no observer has posted a receipt. Send them this link: it leaves the desk when one of them opens it.",
  dismissed:
    "An operator took it off the desk. It stays undelivered until somebody in its audience opens it.",
  delivered: "It has been delivered, so it is not on the desk.",
};

function DismissDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const dismiss = useApiMutation("POST /reports/{id}/dismissal");
  const [reason, setReason] = useState("");
  return (
    <FormDialog
      title="Take it off the desk?"
      verb="Dismiss"
      request={dismiss}
      fields={["reason"]}
      onSubmit={() => dismiss.mutate({ params: { id }, body: { reason } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>This does not deliver it. The reason goes into the report’s history, which its audience can read.</p>
      <TextAreaField
        required
        label="Why it need not be chased"
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        error={fieldError(dismiss.error, "reason")}
      />
    </FormDialog>
  );
}

function StandingCard({ report }: { report: Report }): ReactNode {
  const { can, href } = useConsole();
  const [dismissing, setDismissing] = useState(false);
  const { id, delivery, stale } = report;
  const link = href(reportPath(report));
  const overdue = delivery.state === "overdue";
  return (
    <Card title="Where it stands">
      <p>{STANDING[delivery.state]}</p>
      {stale && (
        <Notice tone="fail">
          It has gone stale, so its audience may need a new run instead. <Text>{stale.reason}</Text>
        </Notice>
      )}
      {overdue && <CopyBlock text={location.origin + link} label="Copy the link to send" />}
      <div className="flex flex-wrap gap-2">
        <Link href={link} prefetch={false} className={buttonClass()}>
          Open the report
        </Link>
        {overdue && can("outcome.resolve") && <Button onClick={() => setDismissing(true)}>Dismiss…</Button>}
      </div>
      {dismissing && <DismissDialog id={id} onClose={() => setDismissing(false)} />}
    </Card>
  );
}

/** It shows no figure, so reading it is not opening the report. */
export function UndeliveredPage({ id }: { id: string }): ReactNode {
  return (
    <LoadedReport id={id}>
      {(report) => (
        <InvestigationFrame
          title={report.title}
          about={<ReportStates report={report} />}
          lead={<StandingCard report={report} />}
          side={<HandlingCard subject={id} />}
        >
          <ReleaseCard report={report} />
          <ReportHistory id={id} />
        </InvestigationFrame>
      )}
    </LoadedReport>
  );
}
