import { lookup } from "node:dns";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { literalAddress, refuseAddress, type Network } from "@/lib/domain/notification/check-address";
import { failed, failedWith, TIMED_OUT, type Attempt } from "./attempt";

export interface Post {
  url: URL;
  body: string;
  headers?: Record<string, string>;
}

class RefusedAddress extends Error {}

/** The socket gets only addresses that have passed, so a name cannot change between the check and the connection. */
function guardedLookup(refusalOf: (address: string) => string | null): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const passed = error ? [] : found.filter(({ address }) => refusalOf(address) === null);
      const [first] = passed;
      if (!first) done(error ?? new RefusedAddress(refusalOf(found[0]?.address ?? "") ?? ""), []);
      else if (options.all) done(null, passed);
      else done(null, first.address, first.family);
    });
  };
}

function answered(status: number): Attempt {
  const redirect = status >= 300 && status < 400 ? " Redirects are not followed." : "";
  return { delivered: status >= 200 && status < 300, detail: `The receiver answered ${status}.${redirect}` };
}

/** Reads only the head of the reply, whose size Node bounds. */
export function postJson(
  { url, body, headers }: Post,
  allowed: Network[],
  signal: AbortSignal,
): Promise<Attempt> {
  const encrypted = url.protocol === "https:";
  const refusalOf = (address: string): string | null => refuseAddress(address, encrypted, allowed);
  // Node looks nothing up for these.
  const literal = literalAddress(url);
  const refusal = literal === null ? null : refusalOf(literal);
  if (refusal !== null) return Promise.resolve(failed(refusal));

  return new Promise((resolve) => {
    const request = (encrypted ? httpsRequest : httpRequest)(url, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json", "user-agent": "Obligo" },
      // A connection of its own: neither a kept socket nor a proxy would pass through the check.
      agent: false,
      lookup: guardedLookup(refusalOf),
      signal,
    });
    request.on("response", (reply) => {
      resolve(answered(reply.statusCode ?? 0));
      reply.destroy();
    });
    request.on("error", (error) => {
      if (error instanceof RefusedAddress) resolve(failed(error.message));
      else resolve(signal.aborted ? TIMED_OUT : failedWith(error));
    });
    // An answer that switches protocols gives neither of the above.
    request.on("close", () => resolve(failed("The connection closed without an answer.")));
    request.end(body);
  });
}
