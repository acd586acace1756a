import type { InvalidationCause } from "@/lib/contracts/obligation";

/** Each completes "… because". */
export const CAUSES: Record<InvalidationCause, string> = {
  "config-changed": "the config changed",
  expired: "its time ran out",
  revoked: "it was revoked",
  rejected: "the action was rejected",
  "approver-removed": "the approver lost their role or group",
  revised: "the action was revised",
  upstream: "something that it depends on stopped holding",
};
