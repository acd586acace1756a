import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";

export interface ApiEnv {
  Bindings: HttpBindings;
  /** `keyId` is set once a key is known, for the request's line in the log. */
  Variables: { keyId?: string };
}

export type ApiContext = Context<ApiEnv>;
