import type { SSO_ROUTES } from "@/lib/contracts/routes/sso-routes";
import type { Handlers } from "../handler";

export const SSO_HANDLERS: Handlers<keyof typeof SSO_ROUTES> = {};
