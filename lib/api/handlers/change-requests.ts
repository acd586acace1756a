import type { CHANGE_REQUEST_ROUTES } from "@/lib/contracts/routes/change-request-routes";
import type { Handlers } from "../handler";

export const CHANGE_REQUEST_HANDLERS: Handlers<keyof typeof CHANGE_REQUEST_ROUTES> = {};
