import type { NOTIFICATION_ROUTES } from "@/lib/contracts/routes/notification-routes";
import type { Handlers } from "../handler";

export const NOTIFICATION_HANDLERS: Handlers<keyof typeof NOTIFICATION_ROUTES> = {};
