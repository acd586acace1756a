import { Pool, type Dispatcher } from "undici";
import { toHttpRequest } from "@/lib/contracts/http-request";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";

export type Call = <Name extends RouteName>(name: Name, input: RequestOf<Name>) => Promise<ReplyOf<Name>>;

const pools = new Map<string, Pool>();

function sharedPool(url: string): Pool {
  const pool = pools.get(url) ?? new Pool(url);
  pools.set(url, pool);
  return pool;
}

/** On undici's lowest level, since the load shares the machine with the server and fetch costs several times as much. */
export function loadClient(url: string, credentials: Record<string, string>, pool = sharedPool(url)): Call {
  return (name, input) =>
    new Promise((resolve, reject) => {
      const { method, path, headers, body } = toHttpRequest(name, input);
      const request = { method, path, headers: { ...credentials, ...headers }, body };
      const chunks: Buffer[] = [];
      let status = 0;
      pool.dispatch(request as Dispatcher.DispatchOptions, {
        onConnect: () => undefined,
        onError: reject,
        onHeaders(statusCode) {
          status = statusCode;
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete() {
          const text = Buffer.concat(chunks).toString();
          if (status < 300) resolve(JSON.parse(text));
          else reject(new Error(`${name} answered ${status}: ${text}`));
        },
      });
    });
}
