import type { SaveRoute } from "@/lib/contracts/notification-route";

export function readRoute({ document }: { document: string }): SaveRoute {
  return JSON.parse(document) as SaveRoute;
}
