"use client";

import { ArrowLeft } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { EvidenceButton } from "@/components/audit/evidence-button";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { PageLink } from "@/components/datasets/page-link";
import { Loading } from "@/components/ui/states";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import { Text } from "@/components/ui/text";
import type { Report } from "@/lib/contracts/report";
import { ReportExports } from "../export/report-exports";
import { Opening } from "../release/opening";
import { ReportOrigin } from "../report-origin";
import { ReportStates } from "../report-states";
import { LoadedReport } from "./loaded-report";
import { ReportBody } from "./report-body";
import { WarningBanner } from "./warning-banner";

const ReportObligations = dynamic(async () => (await import("../graph/report-case")).ReportObligations, {
  loading: () => <Loading what="the obligations" />,
});
const ReportHistory = dynamic(async () => (await import("../graph/report-case")).ReportHistory, {
  loading: () => <Loading what="the history" />,
});

const WIDTH_CLASS = "mx-auto w-full max-w-7xl md:px-6 print:px-0";
const PANEL_CLASS = `${WIDTH_CLASS} space-y-3 p-3 -outline-offset-2 md:py-4`;

function Heading({ report }: { report: Report }): ReactNode {
  return (
    <>
      <div className="flex min-h-7 items-center gap-2">
        <PageLink
          to="/reports"
          className="mr-auto flex h-6 items-center gap-1 text-sm font-medium text-soft hover:text-ink print:hidden"
        >
          <ArrowLeft className="size-3.5" /> All reports
        </PageLink>
        <div className="flex empty:hidden print:hidden">
          <EvidenceButton variant="ghost" kind="report" id={report.id} />
        </div>
        <code className="text-xs text-faint select-all not-print:max-md:hidden">{report.id}</code>
      </div>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 grow basis-96 space-y-1">
          <h1 className="text-xl font-semibold tracking-tight">
            <Text>{report.title}</Text>
          </h1>
          <ReportStates report={report} />
          <ReportOrigin report={report} />
        </div>
        <ReportExports report={report} />
      </div>
    </>
  );
}

function OpenReport({ report }: { report: Report }): ReactNode {
  const asked = useUrlParams().get("tab");
  const { id, obligations, viewer } = report;
  return (
    <Tabs
      value={asked === "obligations" || asked === "history" ? asked : "report"}
      onValueChange={(tab) => setUrlParams({ tab: tab === "report" ? null : tab })}
    >
      <WarningBanner report={report} />
      {viewer?.opening_delivers && <Opening id={id} />}
      <header className="border-b bg-card">
        <div className={`${WIDTH_CLASS} px-4 pt-3 print:pb-3`}>
          <Heading report={report} />
          <TabList aria-label="About this report" className="mt-1 print:hidden">
            <Tab value="report">Report</Tab>
            <Tab value="obligations">
              Obligations{" "}
              <span className="text-sm font-normal text-faint">
                {obligations.filter(({ status }) => status === "pass").length} of {obligations.length}
              </span>
            </Tab>
            <Tab value="history">History</Tab>
          </TabList>
        </div>
      </header>
      <TabPanel value="report" className={PANEL_CLASS}>
        <ReportBody report={report} />
      </TabPanel>
      <TabPanel value="obligations" className={PANEL_CLASS}>
        <ReportObligations report={report} />
      </TabPanel>
      <TabPanel value="history" className={PANEL_CLASS}>
        <ReportHistory id={id} />
      </TabPanel>
    </Tabs>
  );
}

export function ReportScreen({ id }: { id: string }): ReactNode {
  return <LoadedReport id={id}>{(report) => <OpenReport report={report} />}</LoadedReport>;
}
