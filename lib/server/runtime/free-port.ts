import { once } from "node:events";
import { createServer } from "node:net";

/** A loopback port that nothing listened on a moment ago. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  if (address === null || typeof address === "string") throw new Error("The probe has no port.");
  return address.port;
}
