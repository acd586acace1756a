import type { JsonObject } from "@/lib/contracts/json";
import { ok } from "@/lib/contracts/result";
import type { SERVICE_ROUTES } from "@/lib/contracts/routes/service-routes";
import type { Runtime } from "@/lib/server/runtime/runtime";
import type { Handlers } from "../handler";
import { describeApi } from "../openapi";

const descriptions = new WeakMap<Runtime, JsonObject>();

export const SERVICE_HANDLERS: Handlers<keyof typeof SERVICE_ROUTES> = {
  "GET /health": async ({ runtime }) => {
    await runtime.pool.query("SELECT 1");
    return ok({ status: "ok" } as const);
  },
  "GET /jwks": ({ runtime }) => ok({ keys: [runtime.permitKey.publicKey] }),
  "GET /openapi.json": ({ runtime }) => {
    const description = descriptions.get(runtime) ?? describeApi(runtime.publicUrl);
    descriptions.set(runtime, description);
    return ok(description);
  },
};
