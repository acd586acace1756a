import { invalid, ok, type Result } from "@/lib/contracts/result";
import { literalAddress, refuseAddress, type Network } from "./check-address";

function faultOf(url: URL, allowed: Network[]): string | null {
  if (url.username !== "" || url.password !== "") return "must not hold a user name or password";
  const encrypted = url.protocol === "https:";
  const address = literalAddress(url);
  if (address !== null) return refuseAddress(address, encrypted, allowed);
  return encrypted || allowed.length > 0
    ? null
    : "must be https, unless its network is listed in OBLIGO_WEBHOOK_NETWORKS";
}

/** Refuses what can never be delivered to, without quoting it. What a name stands for is checked at each delivery. */
export function readChannelUrl(text: string, allowed: Network[]): Result<URL> {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    return invalid({ path: "url", message: "must be an address such as https://example.com/hooks/obligo" });
  const message = faultOf(url, allowed);
  return message === null ? ok(url) : invalid({ path: "url", message });
}
