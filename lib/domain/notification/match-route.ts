import type { Role } from "@/lib/contracts/access";
import { durationMs } from "@/lib/contracts/duration";
import type { Stage } from "@/lib/contracts/notification-delivery";
import type { Destination, SaveRoute } from "@/lib/contracts/notification-route";
import type { Instant } from "../obligation/obligation";
import type { News } from "./news";

function operationOf(news: News): string | undefined {
  if (news.topic === "incident") return news.incident.operation;
  if (news.topic === "report") return news.report.definition.name;
  return "line" in news ? news.line.operation : undefined;
}

/** Every condition that the route states must hold, each by any one of its names. */
export function matchesRoute({ topic, rules, operations, risks }: SaveRoute, news: News): boolean {
  const line = "line" in news ? news.line : null;
  return (
    topic === news.topic &&
    (rules?.some((rule) => line?.rules.includes(rule)) ?? true) &&
    (risks?.some((risk) => risk === line?.risk) ?? true) &&
    (operations?.some((operation) => operation === operationOf(news)) ?? true)
  );
}

export function namesPeople({ roles, groups }: Destination): boolean {
  return roles !== undefined || groups !== undefined;
}

export function isAmong(destination: Destination, person: { roles: Role[]; groups: string[] }): boolean {
  const { roles = [], groups = [] } = destination;
  return (
    !namesPeople(destination) ||
    roles.some((role) => person.roles.includes(role)) ||
    groups.some((group) => person.groups.includes(group))
  );
}

export function destinationAt(route: SaveRoute, stage: Stage): Destination | undefined {
  if (stage === "escalation") return route.escalate;
  return stage === "first" || route.remind_before !== undefined ? route : undefined;
}

/** What follows a first message at `at`. A reminder that would already be due would only repeat it. */
export function followUps(route: SaveRoute, news: News, at: Instant): { stage: Stage; dueAt: Instant }[] {
  if (!news.open) return [];
  const { remind_before, escalate } = route;
  const remindAt =
    remind_before !== undefined && news.topic === "review"
      ? Date.parse(news.line.expires_at) - durationMs(remind_before)
      : at;
  return [
    ...(remindAt > at ? [{ stage: "reminder" as const, dueAt: remindAt }] : []),
    ...(escalate ? [{ stage: "escalation" as const, dueAt: at + durationMs(escalate.after) }] : []),
  ];
}
