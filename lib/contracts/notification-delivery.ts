import { z } from "zod";
import { Name, PageQuery, Party, Time } from "./fields";
import { Topic } from "./notification-route";

export const Stage = z.enum(["first", "reminder", "escalation"]);
export type Stage = z.infer<typeof Stage>;

export const DeliveryTopic = z.enum([...Topic.options, "test"]);
export type DeliveryTopic = z.infer<typeof DeliveryTopic>;

export const DeliveryStatus = z
  .enum(["pending", "delivered", "failed", "skipped"])
  .describe("`failed`: given up. `skipped`: there was no longer anything to tell, or nobody to tell it to");
export type DeliveryStatus = z.infer<typeof DeliveryStatus>;

export const NotificationDelivery = z
  .object({
    id: z.string().describe("For a webhook, its `webhook-id`"),
    channel: z.string(),
    recipient: Party.nullable(),
    topic: DeliveryTopic,
    stage: Stage,
    about: z.string().describe("The id of a case or an incident, or a checkpoint's signed note"),
    summary: z.string().nullable().describe("In a list, the heading of the action that it is about"),
    status: DeliveryStatus,
    detail: z.string().nullable().describe("How it last went"),
    attempts: z.int(),
    digest_size: z.int().describe("How many deliveries shared its message"),
    created_at: Time,
    tried_at: Time.nullable(),
    due_at: Time.nullable().describe("When it will next be tried"),
  })
  .meta({ id: "NotificationDelivery" });
export type NotificationDelivery = z.infer<typeof NotificationDelivery>;

export const DeliveryFilter = PageQuery.extend({
  channel: Name.optional(),
  status: DeliveryStatus.optional(),
});
export type DeliveryFilter = z.infer<typeof DeliveryFilter>;

export const Redeliver = z
  .strictObject({
    delivery: Name.optional().describe("Default: all that have been given up or are waiting for a retry"),
  })
  .meta({ id: "Redeliver" });
export type Redeliver = z.infer<typeof Redeliver>;
