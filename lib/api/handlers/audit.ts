import type { AUDIT_ROUTES } from "@/lib/contracts/routes/audit-routes";
import type { Handlers } from "../handler";

export const AUDIT_HANDLERS: Handlers<keyof typeof AUDIT_ROUTES> = {};
