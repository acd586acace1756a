import { z } from "zod";
import { pageOf, PageQuery, Slug, WaitQuery } from "../fields";
import {
  AudienceChoices,
  Delivery,
  DismissDelivery,
  PostDelivery,
  ReleaseReport,
  Report,
  ReportCounts,
  ReportFilter,
  ReportGraph,
  ReportLine,
  RequestReport,
} from "../report";
import { ReportEvent } from "../report-events";
import { Recheck } from "../report-result";
import type { RouteTable } from "./route";

const read = { to: "record", permission: "report.read" } as const;

export const REPORT_ROUTES = {
  "POST /reports": {
    summary: "Run a definition on the data that was looked at. It is computed in the background",
    access: { to: "account", permission: "report.run" },
    body: RequestReport,
    reply: Report,
    creates: "once",
  },
  "GET /reports": {
    summary: "List the reports that the caller may see, newest first",
    access: { to: "account", permission: "report.read" },
    query: ReportFilter,
    reply: pageOf(ReportLine),
  },
  "GET /reports/counts": {
    summary: "Count the reports that wait on this person",
    access: { to: "account", permission: "account.read" },
    reply: ReportCounts,
  },
  "GET /reports/audiences": {
    summary: "List the people and groups to whom a report can be released",
    access: { to: "account", permission: "report.manage" },
    query: z.strictObject({ definition: Slug.optional() }),
    reply: AudienceChoices,
  },
  "GET /reports/{id}": {
    summary: "Read a report, or wait until it has been computed",
    access: read,
    query: WaitQuery,
    reply: Report,
  },
  "GET /reports/{id}/events": {
    summary: "List its history, oldest first",
    access: read,
    query: PageQuery,
    reply: pageOf(ReportEvent),
  },
  "GET /reports/{id}/events/{seq}/graph": {
    summary: "Read its obligations as they stood after an event",
    access: read,
    reply: ReportGraph,
  },
  "POST /reports/{id}/release": {
    summary: "Release exactly this result to an audience, once",
    access: { to: "record", permission: "report.manage" },
    body: ReleaseReport,
    reply: Report,
  },
  "POST /reports/{id}/openings": {
    summary: "Say that this person has it open, which delivers it if they are in its audience",
    access: { to: "record", permission: "account.read" },
    reply: Report,
  },
  "POST /reports/{id}/deliveries": {
    summary: "Post a receipt for its delivery to somebody in its audience",
    access: { to: "record", permission: "evidence.give" },
    body: PostDelivery,
    reply: Delivery,
  },
  "POST /reports/{id}/dismissal": {
    summary: "Take an overdue report off the desk. It stays undelivered",
    access: { to: "record", permission: "outcome.resolve" },
    body: DismissDelivery,
    reply: Report,
  },
  "POST /reports/{id}/rechecks": {
    summary: "Compute it again from the stored bytes, and compare with its receipt",
    access: read,
    reply: Recheck,
  },
} satisfies RouteTable;
