import type { Chore } from "../runtime/sweeper";
import { pruneDeliveries } from "./prune-deliveries";
import { routeCheckpoint } from "./routing/route-checkpoint";
import { routeOutbox } from "./routing/route-outbox";
import { LOOK_EVERY_MS, sendDue } from "./sending/send-due";

export const NOTIFICATION_CHORES: Chore[] = [
  { name: "Notifications in the outbox", everyMs: LOOK_EVERY_MS, run: routeOutbox },
  { name: "Checkpoints for webhooks", everyMs: 5000, run: routeCheckpoint },
  { name: "Deliveries of notifications", everyMs: LOOK_EVERY_MS, run: sendDue },
  { name: "Deletions of old deliveries", everyMs: 3_600_000, run: pruneDeliveries },
];
