import type { ReactNode } from "react";
import { ObligationsPanel, useEarlierGraph, useSimulation } from "@/components/obligations/obligations-panel";
import { History } from "@/components/review/history/history";
import { useReportEvents } from "@/components/review/history/use-events";
import type { Report } from "@/lib/contracts/report";
import { RELEASES, StateTag } from "../report-states";
import { reportGraph } from "./report-graph";

export function ReportObligations({ report: { id, release, obligations } }: { report: Report }): ReactNode {
  return (
    <ObligationsPanel
      present={{ status: release, obligations }}
      earlier={useEarlierGraph("GET /reports/{id}/events/{seq}/graph", (seq) => ({ params: { id, seq } }))}
      events={useReportEvents(id)}
      simulation={useSimulation("GET /reports/{id}/simulation", id)}
      state={reportGraph}
    />
  );
}

export function ReportHistory({ id }: { id: string }): ReactNode {
  return (
    <History
      {...useReportEvents(id)}
      tagOf={({ data }) => "status" in data && <StateTag {...RELEASES[data.status]} />}
    />
  );
}
