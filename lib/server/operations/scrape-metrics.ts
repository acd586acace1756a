import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { hashSecret } from "../store/ids";
import type { Scrape } from "./metrics";

export async function scrapeMetrics({ metrics, settings }: Runtime, token = ""): Promise<Result<Scrape>> {
  const { metricsToken } = settings.operation;
  if (!metrics || metricsToken === undefined)
    return refuse("not-found", "Metrics are off. Set OBLIGO_METRICS_TOKEN to turn them on.");
  // Digests are compared, so that the time which it takes says nothing of the token.
  if (hashSecret(token) !== hashSecret(metricsToken))
    return refuse("unauthenticated", "Send OBLIGO_METRICS_TOKEN as Authorization: Bearer TOKEN.");
  return ok(await metrics.scrape());
}
