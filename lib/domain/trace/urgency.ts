import type { ObligationStatus } from "@/lib/contracts/obligation";

/** From most to least in need of a look. */
export const URGENCY: readonly ObligationStatus[] = ["fail", "unknown", "pass"];
