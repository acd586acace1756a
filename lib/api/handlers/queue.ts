import type { QUEUE_ROUTES } from "@/lib/contracts/routes/queue-routes";
import { countQueue } from "@/lib/server/queue/count-queue";
import { getPulse } from "@/lib/server/queue/get-pulse";
import { listChoices } from "@/lib/server/queue/list-choices";
import { listQueue } from "@/lib/server/queue/list-queue";
import { setPresence } from "@/lib/server/queue/set-presence";
import type { Handlers } from "../handler";

export const QUEUE_HANDLERS: Handlers<keyof typeof QUEUE_ROUTES> = {
  "GET /queue": ({ runtime, member, query }) => listQueue(runtime, member, query),
  "GET /queue/counts": ({ runtime, member }) => countQueue(runtime, member),
  "GET /queue/choices": ({ runtime, member }) => listChoices(runtime, member),
  "GET /pulse": ({ runtime, member }) => getPulse(runtime, member),
  "PUT /presence": ({ runtime, member, body }) => setPresence(runtime, member, body),
};
