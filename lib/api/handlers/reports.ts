import { durationMs } from "@/lib/contracts/duration";
import type { REPORT_ROUTES } from "@/lib/contracts/routes/report-routes";
import { dismissDelivery, openReport, postDelivery } from "@/lib/server/reports/deliver-report";
import { getReport, getReportGraph, listReportEvents } from "@/lib/server/reports/get-report";
import { listAudiences } from "@/lib/server/reports/list-audiences";
import { countReports, listReports } from "@/lib/server/reports/list-reports";
import { recheckReport } from "@/lib/server/reports/recheck-report";
import { releaseReport } from "@/lib/server/reports/release-report";
import { requestReport } from "@/lib/server/reports/request-report";
import { numberIn, type Handlers } from "../handler";

export const REPORT_HANDLERS: Handlers<keyof typeof REPORT_ROUTES> = {
  "POST /reports": ({ runtime, member, body }) => requestReport(runtime, member, body),
  "GET /reports": ({ runtime, member, query }) => listReports(runtime, member, query),
  "GET /reports/counts": ({ runtime, member }) => countReports(runtime, member),
  "GET /reports/audiences": ({ runtime, member, query }) => listAudiences(runtime, member, query.definition),
  "GET /reports/{id}": ({ runtime, caller, params, query, disconnected }) =>
    getReport(runtime, caller, params.id, { waitMs: durationMs(query.wait ?? "0s"), signal: disconnected() }),
  "GET /reports/{id}/events": ({ runtime, caller, params, query }) =>
    listReportEvents(runtime, caller, params.id, query),
  "GET /reports/{id}/events/{seq}/graph": ({ runtime, caller, params }) =>
    getReportGraph(runtime, caller, params.id, numberIn(params.seq)),
  "POST /reports/{id}/release": ({ runtime, caller, params, body }) =>
    releaseReport(runtime, caller, params.id, body),
  "POST /reports/{id}/openings": ({ runtime, caller, params }) => openReport(runtime, caller, params.id),
  "POST /reports/{id}/deliveries": ({ runtime, caller, params, body }) =>
    postDelivery(runtime, caller, params.id, body),
  "POST /reports/{id}/dismissal": ({ runtime, caller, params, body }) =>
    dismissDelivery(runtime, caller, params.id, body),
  "POST /reports/{id}/rechecks": ({ runtime, caller, params, disconnected }) =>
    recheckReport(runtime, caller, params.id, disconnected()),
};
