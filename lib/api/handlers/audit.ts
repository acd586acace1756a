import type { AUDIT_ROUTES } from "@/lib/contracts/routes/audit-routes";
import { exportPeriod } from "@/lib/server/audit/export-period";
import { listChoices } from "@/lib/server/audit/list-choices";
import { searchEvents } from "@/lib/server/audit/search-events";
import { readLogStatus } from "@/lib/server/log/log-status";
import type { Handlers } from "../handler";

export const AUDIT_HANDLERS: Handlers<keyof typeof AUDIT_ROUTES> = {
  "GET /audit/events": ({ runtime, member, query }) => searchEvents(runtime, member, query),
  "GET /audit/choices": ({ runtime, member }) => listChoices(runtime, member),
  "GET /audit/status": ({ runtime, member }) => readLogStatus(runtime, member.account),
  "GET /audit/export": ({ runtime, member, query }) => exportPeriod(runtime, member, query),
};
