import { z } from "zod";
import { pageOf } from "../fields";
import {
  ChangeChannel,
  Channel,
  Channels,
  ChannelWithSecret,
  CreateChannel,
  RotateSecret,
} from "../notification-channel";
import { DeliveryFilter, NotificationDelivery, Redeliver } from "../notification-delivery";
import { NotificationRoute, SaveRoute } from "../notification-route";
import type { RouteTable } from "./route";

const READ = { to: "account", permission: "account.inspect" } as const;
const WRITE = { to: "account", permission: "account.manage" } as const;
const Deleted = z.object({ id: z.string() });

export const NOTIFICATION_ROUTES = {
  "GET /notification-channels": {
    summary: "List the channels, and how each is faring",
    access: READ,
    reply: Channels,
  },
  "POST /notification-channels": {
    summary: "Add a channel. A webhook's secret is shown only in this reply",
    access: WRITE,
    body: CreateChannel,
    reply: ChannelWithSecret,
    creates: "always",
  },
  "PATCH /notification-channels/{id}": {
    summary: "Rename a channel, or give it another address",
    access: WRITE,
    body: ChangeChannel,
    reply: Channel,
  },
  "DELETE /notification-channels/{id}": {
    summary: "Delete a channel that no route uses, and its deliveries",
    access: WRITE,
    reply: Deleted,
  },
  "POST /notification-channels/{id}/rotations": {
    summary: "Give a webhook a new secret. It is shown only in this reply",
    access: WRITE,
    body: RotateSecret,
    reply: ChannelWithSecret,
    creates: "always",
  },
  "POST /notification-channels/{id}/tests": {
    summary: "Queue a test message, which is tried once. An email goes to the caller",
    access: WRITE,
    reply: NotificationDelivery,
    creates: "always",
  },
  "POST /notification-channels/{id}/redeliveries": {
    summary: "Send one delivery again, or all that have not arrived, under the same ids",
    access: WRITE,
    body: Redeliver,
    reply: z.object({ queued: z.int() }),
  },
  "GET /notification-routes": {
    summary: "List the routes, oldest first",
    access: READ,
    reply: z.object({ items: z.array(NotificationRoute) }),
  },
  "POST /notification-routes": {
    summary: "Add a route. It applies to what happens from now on",
    access: WRITE,
    body: SaveRoute,
    reply: NotificationRoute,
    creates: "always",
  },
  "PUT /notification-routes/{id}": {
    summary: "Replace a route",
    access: WRITE,
    body: SaveRoute,
    reply: NotificationRoute,
  },
  "DELETE /notification-routes/{id}": {
    summary: "Delete a route, and the reminders and escalations that it has planned",
    access: WRITE,
    reply: Deleted,
  },
  "GET /notification-deliveries": {
    summary: "List deliveries, newest first",
    access: READ,
    query: DeliveryFilter,
    reply: pageOf(NotificationDelivery),
  },
} satisfies RouteTable;
