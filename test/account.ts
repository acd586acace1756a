import { randomUUID } from "node:crypto";
import type { KeyKind, Role } from "@/lib/contracts/access";
import type { ProposeAction, ReportedResult, Settled } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { ConfigDocument } from "@/lib/contracts/config";
import type { RequestOf } from "@/lib/contracts/routes";
import { apiClient, type ApiClient, type Headers } from "./api-client";
import { OWNER, signInOverHttp, type Login } from "./sign-in";

export { refund } from "./refund";

/** A `TestApi`, or any running server whose owner is `OWNER`. */
export interface Server {
  url: string;
  signIn?: (login: Login) => Promise<Headers>;
}

export type TestAccount = Awaited<ReturnType<typeof newAccount>>;

export const unique = () => randomUUID().slice(0, 13);

const signIn = (server: Server, login: Login) => server.signIn?.(login) ?? signInOverHttp(server.url, login);
const ownerSignIns = new WeakMap<Server, Promise<Headers>>();

/** A fresh account with an agent key, made through the API. `admin` is the owner, who has every role. */
export async function newAccount(server: Server, config?: ConfigDocument | string) {
  if (!ownerSignIns.has(server)) ownerSignIns.set(server, signIn(server, OWNER));
  const ownerHeaders = await ownerSignIns.get(server);
  const id = `test-${unique()}`;
  await apiClient(server.url, ownerHeaders).call("POST /accounts", { body: { id, name: id } });
  const admin = apiClient(server.url, ownerHeaders, id);

  const configure = (document: ConfigDocument | string) =>
    admin.call("PUT /config", {
      document: typeof document === "string" ? document : JSON.stringify(document),
    });
  if (config) await configure(config);

  async function key(name: string, kind: KeyKind = "agent", acts_for?: string) {
    const made = await admin.call("POST /keys", { body: { name, kind, acts_for } });
    return { id: made.id, key: made.key, ...apiClient(server.url, { authorization: `Bearer ${made.key}` }) };
  }

  async function person(roles: Role[], groups: string[] = [], name = roles.join(" ")) {
    const login = { email: `${unique()}@example.com`, password: `pw-${randomUUID()}` };
    const made = await admin.call("POST /people", { body: { ...login, name, roles, groups } });
    return { id: made.id, login, ...apiClient(server.url, await signIn(server, login), id) };
  }

  const agent = await key("support-bot");
  const observer = await key("billing-feed", "observer");
  const params = (action: Pick<Bundle, "id">) => ({ id: action.id });

  // `propose`, `read` and `events` give the body and throw on a refusal; the others give the reply.
  return {
    id,
    admin,
    agent,
    observer,
    key,
    person,
    configure,
    propose: (proposed_action: ProposeAction["proposed_action"], more?: Partial<ProposeAction>, by = agent) =>
      by.call("POST /actions", { body: { request_id: unique(), proposed_action, ...more } }),
    read: (action: Pick<Bundle, "id">, by: ApiClient = admin) =>
      by.call("GET /actions/{id}", { params: params(action) }),
    events: async (action: Pick<Bundle, "id">) =>
      (await admin.call("GET /actions/{id}/events", { params: params(action), query: { limit: 200 } })).items,
    approve: (action: Bundle, by: ApiClient = admin, expires_in?: string) =>
      by.send("POST /actions/{id}/decisions", {
        params: params(action),
        body: { decision: "approve", binding: action.binding, expires_in },
      }),
    reject: (action: Bundle, reason = "Not justified.", by: ApiClient = admin) =>
      by.send("POST /actions/{id}/decisions", {
        params: params(action),
        body: { decision: "reject", binding: action.binding, reason },
      }),
    revoke: (action: Bundle, by: ApiClient = admin) =>
      by.send("POST /actions/{id}/revocations", {
        params: params(action),
        body: { reason: "Second thoughts." },
      }),
    revise: (action: Bundle, payload: Bundle["proposed_action"]["payload"], by: ApiClient = agent) =>
      by.send("POST /actions/{id}/revisions", {
        params: params(action),
        body: { binding: action.binding, payload },
      }),
    start(action: Bundle, attempt = "attempt-1", by: ApiClient = agent) {
      const { operation, target, payload } = action.proposed_action;
      return by.send("POST /actions/{id}/start", {
        params: params(action),
        body: { attempt, operation, target, payload },
      });
    },
    report: (action: Bundle, result: ReportedResult, attempt = "attempt-1") =>
      agent.send("POST /actions/{id}/outcome", { params: params(action), body: { attempt, result } }),
    publish: (ref: string, version: string | undefined, more?: Partial<RequestOf<"PUT /sources">["body"]>) =>
      observer.send("PUT /sources", { body: { ref, version, ...more } }),
    /** A committed effect with the provider ref p-1, unless `more` says otherwise. */
    observe: (
      { operation, target }: ProposeAction["proposed_action"],
      more?: Partial<RequestOf<"POST /observations">["body"]>,
    ) =>
      observer.send("POST /observations", {
        body: { event_id: unique(), effect: "committed", operation, target, provider_ref: "p-1", ...more },
      }),
    resolve: (action: Pick<Bundle, "id">, result: Settled, by: ApiClient = admin) =>
      by.send("POST /actions/{id}/resolutions", {
        params: params(action),
        body: { result, system: "Billing", evidence: "The ledger says so." },
      }),
    halt: (halted: boolean) => admin.call("PUT /halt", { body: { halted, reason: "A drill." } }),
  };
}
