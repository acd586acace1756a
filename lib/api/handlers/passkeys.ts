import type { PASSKEY_ROUTES } from "@/lib/contracts/routes/passkey-routes";
import type { Handlers } from "../handler";

export const PASSKEY_HANDLERS: Handlers<keyof typeof PASSKEY_ROUTES> = {};
