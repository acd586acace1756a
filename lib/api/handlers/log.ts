import type { LOG_ROUTES } from "@/lib/contracts/routes/log-routes";
import type { Handlers } from "../handler";

export const LOG_HANDLERS: Handlers<keyof typeof LOG_ROUTES> = {};
