// The stages on which episodes are played, made of a real server's API.
import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "@/lib/contracts/report";
import { digestOfText } from "@/lib/domain/json/digest";
import type { Clock, Gate, Reporting, Shown, Told } from "@/lib/domain/simulation/stage";
import { unique, type TestAccount } from "./account";
import { reporting } from "./reporting";

type Reply = Awaited<ReturnType<TestAccount["admin"]["send"]>>;

/** No episode needs anything to happen before a deadline that it means to miss, so a slow machine changes nothing. */
const CLOCK: Clock = { missedMs: 1000, pass: () => undefined, outlast: () => sleep(1100) };

const refusalIn = ({ status, body }: Reply) =>
  status < 300 ? null : { code: body.code, detail: body.detail };

function must(reply: Reply) {
  if (reply.status >= 300) throw new Error(JSON.stringify(reply.body));
}

export function serverGate(shop: TestAccount, stranger: TestAccount): Gate {
  const { admin, agent } = shop;
  const read = (id: string) => shop.read({ id });
  async function told(id: string, reply?: Promise<Reply>): Promise<Told> {
    const refusal = reply ? refusalIn(await reply) : null;
    return { id, status: (await read(id)).status, refusal };
  }
  return {
    ...CLOCK,
    configure: async (config) => void (await shop.configure(config)),
    async publish({ ref, version, ...more }, ageMs) {
      const observed_at = ageMs > 0 ? new Date(Date.now() - ageMs).toISOString() : undefined;
      must(await shop.publish(ref, version, { ...more, observed_at }));
    },
    propose: async (body) => told((await agent.call("POST /actions", { body })).id),
    read: (id) => told(id),
    approve: async (id, lastsMs) =>
      told(id, shop.approve(await read(id), admin, lastsMs ? `${lastsMs}ms` : undefined)),
    revoke: async (id) => told(id, shop.revoke(await read(id))),
    async revise(id, revision) {
      const body = { ...revision, binding: (await read(id)).binding };
      return told(id, agent.send("POST /actions/{id}/revisions", { params: { id }, body }));
    },
    check: () => Promise.resolve(),
    start: (id, body, from) =>
      told(
        id,
        (from === "own" ? shop : stranger).agent.send("POST /actions/{id}/start", { params: { id }, body }),
      ),
    report: (id, body) => told(id, agent.send("POST /actions/{id}/outcome", { params: { id }, body })),
    async observe(id, effect) {
      const provider_ref = effect === "committed" ? unique() : undefined;
      return told(
        id,
        shop.observe((await read(id)).proposed_action, { effect, action_id: id, provider_ref }),
      );
    },
    resolve: (id, result) => told(id, shop.resolve({ id }, result)),
  };
}

export function serverReporting(shop: TestAccount, owner: string): Reporting {
  const reports = reporting(shop);
  const digestOf = ({ result }: Report) => result?.receipt.result ?? "";
  async function shown(id: string, reply?: Promise<Reply>): Promise<Shown> {
    const refusal = reply ? refusalIn(await reply) : null;
    const { release, claims, delivery, result } = await reports.read({ id });
    return { id, release, claims, delivery: delivery.state, measures: result?.measures ?? [], refusal };
  }
  return {
    ...CLOCK,
    define: async (document) =>
      refusalIn(await shop.admin.send("PUT /definitions/{name}", { params: { name: "task" }, document })),
    async push(name, { columns, rows, coverage: { status, seen, expected }, observedAt }) {
      const observed_at = new Date(observedAt).toISOString();
      if (!rows || status === "unavailable")
        return void (await reports.declare({ coverage: { status }, observed_at }, name));
      const lines = rows.map((cells) =>
        cells.map((cell) => (typeof cell === "number" ? new Date(cell).toISOString() : cell)),
      );
      const query = {
        coverage: status,
        seen: seen ?? undefined,
        expected: expected ?? undefined,
        observed_at,
      };
      await reports.push(`${[columns, ...lines].join("\n")}\n`, query, name);
    },
    run: async (asOf) =>
      shown((await reports.request("task", { as_of: new Date(asOf).toISOString() })).body.id),
    read: (id) => shown(id),
    async release(id, withinMs) {
      const report = await reports.read({ id });
      return shown(
        id,
        reports.release(
          report,
          { people: [owner] },
          { limited: report.release === "blocked", deliver_within: `${withinMs}ms` },
        ),
      );
    },
    open: (id) => shown(id, shop.admin.send("POST /reports/{id}/openings", { params: { id } })),
    async receive(id, of) {
      const body = {
        result: of === "released" ? digestOf(await reports.read({ id })) : digestOfText("altered"),
        recipient: owner,
      };
      return shown(id, shop.observer.send("POST /reports/{id}/deliveries", { params: { id }, body }));
    },
  };
}
