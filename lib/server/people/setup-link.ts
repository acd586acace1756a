import { createHmac } from "node:crypto";
import type { Runtime } from "../runtime/runtime";
import { findOwner } from "./owner";

/** Derived from the secret, so that every process on the database prints and accepts the same one. */
export function setupToken(runtime: Runtime): string {
  return createHmac("sha256", runtime.secret).update("obligo set-up link").digest("base64url");
}

/** The link that creates the owner, or null once there is one. */
export async function setupLink(runtime: Runtime): Promise<string | null> {
  return (await findOwner(runtime)) ? null : `${runtime.publicUrl}/setup#${setupToken(runtime)}`;
}
