import { z } from "zod";
import { ROLES } from "./access";
import { Risk } from "./config";
import { durationBetween, Name, Slug } from "./fields";
import { NOTIFICATION_LIMITS } from "./notification-limits";

export const Topic = z.enum(["review", "unresolved", "incident", "report", "checkpoint"]);
export type Topic = z.infer<typeof Topic>;

const Span = durationBetween(NOTIFICATION_LIMITS.minSpanMs, NOTIFICATION_LIMITS.maxSpanMs);

/** An empty list could mean all or none, so it is refused. */
function someOf<Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> {
  return z.array(item).min(1).max(NOTIFICATION_LIMITS.names).optional();
}

const Destination = z.strictObject({
  channel: Name.describe("The channel's id"),
  roles: someOf(z.enum(ROLES)).describe("For email: people with any of these roles, or in any of `groups`"),
  groups: someOf(Slug),
});
export type Destination = z.infer<typeof Destination>;

export const SaveRoute = Destination.extend({
  topic: Topic,
  rules: someOf(Slug).describe("Only actions that one of these review rules matches"),
  operations: someOf(Name).describe("Only these operations, contracts or report definitions"),
  risks: someOf(Risk),
  remind_before: Span.optional().describe("How long before a review expires to tell its receivers again"),
  escalate: Destination.extend({ after: Span })
    .optional()
    .describe("Whom to tell if it still waits after a time. Roles and groups need not be able to act"),
  every: Span.optional().describe("For checkpoints: at most one is sent in this time"),
}).meta({ id: "SaveNotificationRoute" });
export type SaveRoute = z.infer<typeof SaveRoute>;

const ABOUT_ACTIONS = ["rules", "operations", "risks", "escalate"] as const;
export const ROUTE_OPTIONS = [...ABOUT_ACTIONS, "remind_before", "every"] as const;
export type RouteOption = (typeof ROUTE_OPTIONS)[number];

export const TOPIC_OPTIONS: Record<Topic, readonly RouteOption[]> = {
  review: [...ABOUT_ACTIONS, "remind_before"],
  unresolved: ABOUT_ACTIONS,
  incident: ABOUT_ACTIONS,
  report: ["operations"],
  checkpoint: ["every"],
};

export const NotificationRoute = SaveRoute.extend({
  id: z.string(),
  warnings: z.array(z.string()).describe("Names in it that now match nothing"),
}).meta({ id: "NotificationRoute" });
export type NotificationRoute = z.infer<typeof NotificationRoute>;
