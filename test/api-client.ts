import { API_PREFIX, toHttpRequest } from "@/lib/contracts/http-request";
import type { Problem } from "@/lib/contracts/problem";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";

export type Headers = Record<string, string>;
export type ApiClient = ReturnType<typeof apiClient>;

type Arguments<Name extends RouteName> =
  object extends RequestOf<Name> ? [request?: RequestOf<Name>] : [request: RequestOf<Name>];

/** Calls the API as one key or person. */
export function apiClient(url: string, headers: Headers = {}, account?: string) {
  async function exchange(path: string, init: RequestInit & { headers?: Headers }) {
    const reply = await fetch(url + path, { ...init, headers: { ...headers, ...init.headers } });
    return { status: reply.status, headers: reply.headers, body: await reply.json() };
  }

  /** The reply, whatever its status. */
  function send<Name extends RouteName>(name: Name, ...[request]: Arguments<Name>) {
    const { path, ...init } = toHttpRequest(name, { account, ...request } as RequestOf<Name>);
    return exchange(path, init);
  }

  return {
    headers,
    send,
    /** The body of a success. Throws on a refusal. */
    async call<Name extends RouteName>(name: Name, ...request: Arguments<Name>): Promise<ReplyOf<Name>> {
      const { status, body } = await send(name, ...request);
      if (status >= 300) throw new Error(`${name} answered ${status}: ${JSON.stringify(body)}`);
      return body;
    },
    /** The problem document of a refusal. Throws on a success. */
    async refused<Name extends RouteName>(name: Name, ...request: Arguments<Name>): Promise<Problem> {
      const { status, body } = await send(name, ...request);
      if (status < 300) throw new Error(`${name} answered ${status}, where a refusal was expected`);
      return body;
    },
    /** For what a typed call cannot spell. The path is under /api/v1, and the body goes as it is. */
    raw: (method: string, path: string, body?: BodyInit, more: Headers = {}) =>
      exchange(API_PREFIX + path, { method, body, headers: { "content-type": "application/json", ...more } }),
  };
}
