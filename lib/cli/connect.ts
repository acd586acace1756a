import { createClient, ObligoError, type Client, type ClientOptions } from "@/lib/sdk";
import { CommandFailure } from "./command-failure";

/** A client for OBLIGO_URL. A person is waiting, so a server that is not there fails at once. */
export async function connect(options?: ClientOptions): Promise<Client> {
  const client = createClient(options);
  try {
    await client.request("GET /health", {}, { retryForMs: 0 });
  } catch (error) {
    if (!(error instanceof ObligoError) || error.code === "bad-reply") throw error;
    throw new CommandFailure(`${error.message} Check OBLIGO_URL, and that the server is running.`);
  }
  return client;
}

/** Adds to a refused key's error which kind of key the command wants. */
export function explainKeyError(
  error: unknown,
  wanted: `${"an agent" | "an observer" | "a config" | "an auditor"} key`,
): unknown {
  if (!(error instanceof ObligoError && ["unauthenticated", "forbidden"].includes(error.code))) return error;
  return new CommandFailure(`OBLIGO_KEY was refused; set it to ${wanted}. ${error.message}`);
}
