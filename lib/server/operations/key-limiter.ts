import type { Logger } from "pino";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { refuse, type Refused } from "@/lib/contracts/result";
import type { RouteName } from "@/lib/contracts/routes";
import type { KeyCaller } from "../access/caller";

/** Long enough for a burst, such as every waiter coming back after a restart, and short enough to wait out. */
const WINDOW_SECONDS = 10;

/** The effect has happened by then, and refusing to hear of it would leave the action unresolved. */
const NEVER_LIMITED: RouteName = "POST /actions/{id}/outcome";

/** Counts a request, and gives a refusal if its key has made too many. */
export type KeyLimiter = (key: KeyCaller, route: RouteName) => Promise<Refused | undefined>;

/** It counts in this process alone, since a shared count would cost every request a round trip. */
export function createKeyLimiter(perSecond: number, log: Logger): KeyLimiter {
  const points = perSecond * WINDOW_SECONDS;
  const counts = new RateLimiterMemory({ points, duration: WINDOW_SECONDS, keyPrefix: "" });

  return async ({ id, account }, route) => {
    if (perSecond === 0 || route === NEVER_LIMITED) return undefined;
    // It counts as `consume` does, but does not reject.
    const { consumedPoints, msBeforeNext } = await counts.penalty(id);
    if (consumedPoints <= points) return undefined;

    if (consumedPoints === points + 1) log.warn({ account, key: id }, "A key has reached its rate limit");
    const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
    return refuse(
      "rate-limited",
      `This key may make ${points} requests in ${WINDOW_SECONDS} seconds. Nothing was done; send the same request again in ${retryAfterSeconds} s.`,
      { retryAfterSeconds },
    );
  };
}
