// The rule that makes guessing safe: whenever a save would accept a guess, a load would have led to the same.
import fc from "fast-check";
import { expect, it } from "vitest";
import type { Bundle } from "@/lib/contracts/bundle";
import { transition } from "@/lib/domain/action/transition";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { identifyKey } from "../access/identify";
import { loadAction, type LoadedAction } from "./load-action";

const api = useApi({ sweeper: false });

const CONFIGS = [
  "rules: [{id: small, when: payload.amount <= 100, effect: allow}]",
  "default: allow",
  "operations: {refund.create: {twins: {window: 1h}}}",
  "allowances: [{id: all, operation: '*', amount: payload.amount, limit: 300, per: 1d}]",
];

type Move = (account: TestAccount, action: Bundle, n: number) => Promise<unknown>;

const MOVES: Record<string, Move> = {
  approve: (account, action) => account.approve(action),
  revoke: (account, action) => account.revoke(action),
  revise: (account, action, n) => account.revise(action, { order: "A-1", amount: 90 + 10 * n }),
  start: (account, action) => account.start(action),
  report: (account, action, n) => account.report(action, n < 2 ? "unknown" : "succeeded"),
  observe: (account, { id, proposed_action }, n) =>
    account.observe(proposed_action, { action_id: n < 3 ? id : undefined, provider_ref: `p-${n}` }),
  publish: (account, _, n) => account.publish("orders/1", String(7 + (n % 2))),
  configure: (account, _, n) => account.configure(CONFIGS[n]),
  halt: (account, _, n) => account.halt(n === 0),
  rejectEqual: async (account, { proposed_action: { operation, target, payload } }) =>
    account.reject(await account.propose({ operation, target, payload })),
  grant: ({ admin }) =>
    admin.send("POST /grants", {
      body: { actor: "support-bot", operation: "refund.create", target: "order:*", expires_in: "1h" },
    }),
  async closeIncidents({ admin }) {
    for (const { id } of (await admin.call("GET /incidents")).items)
      await admin.call("POST /incidents/{id}/close", { params: { id }, body: { note: "Seen." } });
  },
};

async function wouldBeAccepted(guessed: LoadedAction, loaded: LoadedAction): Promise<boolean> {
  const rows = await api.runtime.prisma.fence.findMany({ where: { accountId: loaded.action.account } });
  const counterOf = (name: string) => rows.find((row) => row.name === name)?.counter ?? 0;
  const fences = Object.entries(guessed.fences);
  return guessed.version === loaded.version && fences.every(([name, counter]) => counterOf(name) === counter);
}

function caughtUp({ action, world }: LoadedAction, now: number) {
  const inOrder = JSON.stringify([action.content.payload, action.content.inputRefs]);
  return JSON.parse(JSON.stringify([transition(action, null, { ...world, now }), world.halt, inOrder]));
}

it("leads to what a load leads to, after each of many moves", async () => {
  const names = Object.keys(MOVES);
  const move = fc.tuple(fc.constantFrom(...names), fc.nat(3));
  const random = fc.sample(fc.array(move, { minLength: 7, maxLength: 7 }), { seed: 18, numRuns: 8 });
  const histories = [...names.map((name) => [[name, 1] as const]), ...random];
  let compared = 0;

  for (const history of histories) {
    const account = await newAccount(api, CONFIGS[0]);
    const caller = await identifyKey(api.runtime, account.agent.key);
    let action = await account.propose(refund(240), { input_refs: [{ ref: "orders/1", version: "7" }] });
    for (const [name, n] of history) {
      await MOVES[name](account, action, n);
      const loaded = await loadAction(api.runtime, action.id, caller);
      const guessed = api.runtime.guesses.action(action.id, caller);
      if (guessed && (await wouldBeAccepted(guessed, loaded))) {
        const { now } = loaded.world;
        expect(caughtUp(guessed, now), `${name} in ${history.join(" ")}`).toEqual(caughtUp(loaded, now));
        compared++;
      }
      action = await account.read(action);
    }
  }
  expect(compared).toBeGreaterThan(15);
});
