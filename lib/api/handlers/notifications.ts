import type { NOTIFICATION_ROUTES } from "@/lib/contracts/routes/notification-routes";
import { changeChannel } from "@/lib/server/notifications/settings/change-channel";
import { createChannel } from "@/lib/server/notifications/settings/create-channel";
import { deleteChannel } from "@/lib/server/notifications/settings/delete-channel";
import { deleteRoute } from "@/lib/server/notifications/settings/delete-route";
import { listChannels } from "@/lib/server/notifications/settings/list-channels";
import { listDeliveries } from "@/lib/server/notifications/settings/list-deliveries";
import { listRoutes } from "@/lib/server/notifications/settings/list-routes";
import { redeliver } from "@/lib/server/notifications/settings/redeliver";
import { rotateSecret } from "@/lib/server/notifications/settings/rotate-secret";
import { saveRoute } from "@/lib/server/notifications/settings/save-route";
import { sendTest } from "@/lib/server/notifications/settings/send-test";
import type { Handlers } from "../handler";

export const NOTIFICATION_HANDLERS: Handlers<keyof typeof NOTIFICATION_ROUTES> = {
  "GET /notification-channels": ({ runtime, member }) => listChannels(runtime, member),
  "POST /notification-channels": ({ runtime, member, body }) => createChannel(runtime, member, body),
  "PATCH /notification-channels/{id}": ({ runtime, member, params, body }) =>
    changeChannel(runtime, member, params.id, body),
  "DELETE /notification-channels/{id}": ({ runtime, member, params }) =>
    deleteChannel(runtime, member, params.id),
  "POST /notification-channels/{id}/rotations": ({ runtime, member, params, body }) =>
    rotateSecret(runtime, member, params.id, body),
  "POST /notification-channels/{id}/tests": ({ runtime, member, params }) =>
    sendTest(runtime, member, params.id),
  "POST /notification-channels/{id}/redeliveries": ({ runtime, member, params, body }) =>
    redeliver(runtime, member, params.id, body),
  "GET /notification-routes": ({ runtime, member }) => listRoutes(runtime, member),
  "POST /notification-routes": ({ runtime, member, body }) => saveRoute(runtime, member, null, body),
  "PUT /notification-routes/{id}": ({ runtime, member, params, body }) =>
    saveRoute(runtime, member, params.id, body),
  "DELETE /notification-routes/{id}": ({ runtime, member, params }) =>
    deleteRoute(runtime, member, params.id),
  "GET /notification-deliveries": ({ runtime, member, query }) => listDeliveries(runtime, member, query),
};
