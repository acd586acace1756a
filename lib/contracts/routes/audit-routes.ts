import { z } from "zod";
import { AuditChoices, AuditEvent, AuditFilter, PeriodExport } from "../audit";
import { pageOf } from "../fields";
import { LogStatus } from "../log";
import type { Download, RouteTable } from "./route";

const access = { to: "account", permission: "log.read" } as const;

export const AUDIT_ROUTES = {
  "GET /audit/events": {
    summary: "Search the account's sealed events, newest first. A page may be empty and have a next",
    access,
    query: AuditFilter,
    reply: pageOf(AuditEvent),
  },
  "GET /audit/choices": {
    summary: "List the types and names that the log holds",
    access,
    reply: AuditChoices,
  },
  "GET /audit/status": {
    summary: "Read how far the log is sealed, without waiting for a seal",
    access,
    reply: LogStatus,
  },
  "GET /audit/export": {
    summary: "Export the actions proposed in a period, with their amounts, approvers, outcomes and proofs",
    access,
    query: PeriodExport,
    download: true,
    reply: z.custom<Download>(),
  },
} satisfies RouteTable;
