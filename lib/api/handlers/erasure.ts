import type { ERASURE_ROUTES } from "@/lib/contracts/routes/erasure-routes";
import type { Handlers } from "../handler";

export const ERASURE_HANDLERS: Handlers<keyof typeof ERASURE_ROUTES> = {};
