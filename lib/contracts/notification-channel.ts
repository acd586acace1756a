import { z } from "zod";
import { durationBetween, Label, Time } from "./fields";
import { NOTIFICATION_LIMITS } from "./notification-limits";
import { Count } from "./queue";

export const ChannelKind = z.enum(["webhook", "slack", "email"]);
export type ChannelKind = z.infer<typeof ChannelKind>;

/** It is checked by the use case, whose refusals never quote it. */
const Address = z
  .string()
  .trim()
  .max(NOTIFICATION_LIMITS.urlChars)
  .describe("For a webhook or Slack. It is kept encrypted, and only its host is ever shown");

export const CreateChannel = z
  .strictObject({ kind: ChannelKind, name: Label, url: Address.optional() })
  .meta({ id: "CreateChannel" });
export type CreateChannel = z.infer<typeof CreateChannel>;

export const ChangeChannel = CreateChannel.omit({ kind: true }).partial().meta({ id: "ChangeChannel" });
export type ChangeChannel = z.infer<typeof ChangeChannel>;

export const RotateSecret = z
  .strictObject({
    overlap: durationBetween(0, NOTIFICATION_LIMITS.overlapMs)
      .default("24h")
      .describe("How long the secret before goes on signing beside the new one"),
  })
  .meta({ id: "RotateSecret" });
export type RotateSecret = z.infer<typeof RotateSecret>;

export const Channel = z
  .object({
    id: z.string(),
    kind: ChannelKind,
    name: z.string(),
    host: z.string().nullable(),
    created_at: Time,
    delivered_at: Time.nullable().describe("When it last took a message"),
    failing: z.object({ since: Time, detail: z.string() }).nullable().describe("Its last attempt failed"),
    pending: Count,
    failed: Count.describe("Deliveries that were given up"),
    old_secret_until: Time.nullable().describe("Set while two secrets sign"),
  })
  .meta({ id: "Channel" });
export type Channel = z.infer<typeof Channel>;

export const ChannelWithSecret = Channel.extend({
  secret: z.string().nullable().describe("What signs a webhook's messages. It is shown only in this reply"),
}).meta({ id: "ChannelWithSecret" });
export type ChannelWithSecret = z.infer<typeof ChannelWithSecret>;

export const Channels = z
  .object({ items: z.array(Channel), can_email: z.boolean().describe("The server has a mail server") })
  .meta({ id: "Channels" });
export type Channels = z.infer<typeof Channels>;
