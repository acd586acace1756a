import { Agent, request } from "node:http";
import { toHttpRequest } from "@/lib/contracts/http-request";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";

export type Call = <Name extends RouteName>(name: Name, input: RequestOf<Name>) => Promise<ReplyOf<Name>>;

const agent = new Agent({ keepAlive: true });

/** On node:http, since the load shares the machine with the server and fetch costs several times as much. */
export function loadClient(url: string, credentials: Record<string, string>): Call {
  const { hostname, port } = new URL(url);
  return (name, input) =>
    new Promise((resolve, reject) => {
      const { method, path, headers, body } = toHttpRequest(name, input);
      const options = { agent, hostname, port, method, path, headers: { ...credentials, ...headers } };
      const sent = request(options, (reply) => {
        let text = "";
        reply.setEncoding("utf8");
        reply.on("data", (chunk: string) => (text += chunk));
        reply.on("end", () => {
          if (Number(reply.statusCode) < 300) resolve(JSON.parse(text));
          else reject(new Error(`${name} answered ${reply.statusCode}: ${text}`));
        });
      });
      sent.on("error", reject).end(body);
    });
}
