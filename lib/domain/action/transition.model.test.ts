import fc from "fast-check";
import { expect, it } from "vitest";
import {
  allowanceUsed,
  grantedBy,
  grantsEnded,
  judged,
  published,
  twinIs,
  waivedBy,
} from "@/test/evidence-moves";
import { compiled } from "@/test/compiled-config";
import { GateModel } from "@/test/gate-model";
import { after, AGENT, approvedBy, halted, inForce, membershipSet, person, proposed } from "@/test/moves";
import { refund, REVIEWER, revisedBy, started } from "@/test/moves";
import { play } from "@/test/scenario";

const ORDER = "orders/A-1";

const configWith = (approvals) =>
  compiled({
    default: "allow",
    operations: {
      "refund.create": {
        evidence: { refs: { order: '"orders/" + payload.order' }, max_age: "30m" },
        checks: [
          { id: "total", expr: "payload.amount <= facts.order.total" },
          { id: "fraud", verifier: "screen", waivable: true },
        ],
        twins: {},
        expires_in: "240m",
      },
    },
    rules: [{ id: "large", when: "payload.amount > 100", effect: "review", approvals }],
    allowances: [{ id: "daily", amount: "payload.amount", limit: 1000, per: "24h" }],
  });

const CONFIGS = [configWith(1), configWith(2)];
const withQuorum = (approvals) => inForce(CONFIGS[approvals - 1]);

const one = fc.constantFrom;
const name = one("p", "q");
let serial = 0;

/** Each step: how often it comes, its arguments, and what it is to the domain and to the model. */
const STEPS = {
  wait: [4, [one(1, 4, 10, 31)], (minutes) => [after(`${minutes}m`), (model) => model.wait(minutes)]],
  read: [2, [], () => [(scene) => scene.read(), () => undefined]],
  publish: [
    6,
    [one("7", "7", "7", "7", "8", "9"), one("complete", "complete", "complete", "partial", "unavailable")],
    (version, coverage) => [
      published(ORDER, version, { coverage, facts: { total: GateModel.TOTALS[version] } }),
      (model) => model.publish(version, coverage),
    ],
  ],
  quorum: [1, [one(1, 2)], (quorum) => [withQuorum(quorum), (model) => model.setQuorum(quorum)]],
  remove: [1, [name], (who) => [membershipSet(person(who), []), (model) => model.removeReviewer(who)]],
  halt: [
    1,
    [one(true, false, false)],
    (on) => [halted(on ? "A drill" : null), (model) => void (model.halted = on)],
  ],
  use: [1, [one(0, 800, 900)], (used) => [allowanceUsed(String(used)), (model) => void (model.used = used)]],
  twin: [
    1,
    [one(true, false, false)],
    (on) => [twinIs(on ? "unresolved" : "failed"), (model) => void (model.twinRunning = on)],
  ],
  grant: [
    1,
    [fc.boolean()],
    (on) => [
      on ? grantedBy(REVIEWER, { lasts: "30d" }) : grantsEnded("revoked"),
      (model) => void (model.granted = on),
    ],
  ],
  approve: [
    7,
    [name, one(5, 20, 90)],
    (who, minutes) => [
      approvedBy(person(who), { expires_in: `${minutes}m` }),
      (model) => model.approve(who, minutes),
    ],
  ],
  revoke: [
    1,
    [],
    () => [
      (scene) => scene.give({ type: "revoke", by: REVIEWER, input: { reason: `${serial++}` } }),
      (model) => model.revoke(),
    ],
  ],
  revise: [
    2,
    [one(50, 150, 150, 250), one(undefined, undefined, "7", "8")],
    (amount, version) => [
      revisedBy(AGENT, {
        payload: refund(amount).payload,
        input_refs: [{ ref: ORDER, version }],
        reason: `${serial++}`,
      }),
      (model) => model.revise(amount, version),
    ],
  ],
  judge: [
    5,
    [one("pass", "pass", "pass", "fail", "unknown"), one(10, 500)],
    (status, minutes) => [
      judged(status, { valid_for: `${minutes}m` }),
      (model) => model.judge(status, minutes),
    ],
  ],
  waive: [
    2,
    [],
    () => [waivedBy(REVIEWER, "check:fraud", { reason: `${serial++}` }), (model) => model.waive()],
  ],
  start: [3, [], () => [started({ attempt: `a-${serial++}` }), (model) => model.start()]],
};

/** These bring no evidence, so none of them may turn an unknown into a pass. */
const NO_EVIDENCE = ["wait", "read", "remove", "halt", "revoke"];

const step = fc.oneof(
  ...Object.entries(STEPS).map(([kind, [weight, inputs]]) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(kind), ...inputs),
  })),
);

const idsWith = ({ obligations }, status) =>
  obligations.filter((each) => each.status === status).map(({ id }) => id);
const isLive = ({ voided }) => voided === null;

it("agrees with an independent model on random histories", () => {
  const seen = new Map();
  const count = (what) => seen.set(what, (seen.get(what) ?? 0) + 1);

  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 40, size: "max" }), (steps) => {
      const scene = play(withQuorum(1), proposed(refund(150), { input_refs: [{ ref: ORDER }] }));
      const model = new GateModel();
      let before = scene.peek();

      for (const [kind, ...inputs] of steps) {
        const [move, mirror] = STEPS[kind][2](...inputs);
        move(scene);
        const accepted = mirror(model);
        const action = scene.peek();

        // A start with an unmet obligation, or a second start, shows here.
        if (accepted !== undefined) expect(scene.last.refusal === null, `${kind} is accepted`).toBe(accepted);
        expect(action.status === "authorized", "authorized").toBe(model.authorized);
        if (model.open)
          expect(action.decisions.filter(isLive).length, "live approvals").toBe(model.approvals.size);

        const revived = before.decisions.filter(
          (each, index) => !isLive(each) && isLive(action.decisions[index]),
        );
        expect(revived, "void approvals that count again").toEqual([]);
        if (NO_EVIDENCE.includes(kind) || accepted === false) {
          const unknown = idsWith(before, "unknown");
          expect(
            idsWith(action, "pass").filter((id) => unknown.includes(id)),
            "passes from nothing",
          ).toEqual([]);
        }
        before = action;
      }

      scene.read();
      expect(scene.history.filter(({ type }) => type === "action.started").length).toBe(
        Number(model.started),
      );
      for (const { type, data } of scene.history)
        count(type === "approval.voided" ? `voided ${data.cause}` : type);
    }),
    { seed: 20_300_101, numRuns: 400 },
  );

  // Otherwise the histories could all be too dull to show anything.
  const causes = [
    "source-changed",
    "verdict-changed",
    "expired",
    "revoked",
    "revised",
    "config-changed",
    "approver-removed",
  ];
  const wanted = ["action.started", "start.refused", "waiver.lapsed", "evidence.aged", "grant.applied"];
  expect(
    [...wanted, ...causes.map((cause) => `voided ${cause}`)].filter((what) => !(seen.get(what) >= 5)),
  ).toEqual([]);
});
