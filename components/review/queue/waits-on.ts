import type { QueueItem } from "@/lib/contracts/queue";
import { listed } from "@/lib/domain/text/phrases";

/** Whom a blocked action waits on, for a person who cannot unblock it. */
export function waitsOn({ waiting_on, actor, approvals }: QueueItem): string {
  switch (waiting_on) {
    case "agent":
      return actor;
    case "reviewer":
    case null:
      return approvals.groups.length > 0 ? listed(approvals.groups) : "another reviewer";
    case "observer":
      return "an observer";
    case "time":
      return "time";
  }
}
