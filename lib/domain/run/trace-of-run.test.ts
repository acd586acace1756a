import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compiled } from "@/test/compiled-config";
import { grantedBy, grantsEnded, observed, resolved } from "@/test/evidence-moves";
import { after, AGENT, approvedBy, cancelled, COLLEAGUE, inForce, proposed, refund } from "@/test/moves";
import { rejectedBy, reported, REVIEWER, revisedBy, revokedBy, started } from "@/test/moves";
import { EPOCH, play } from "@/test/scenario";
import { compileProperties, verdictOf } from "@/test/trace-scenario";
import { judgeTrace } from "../trace/judge-trace";
import { traceOfRun } from "./trace-of-run";

const MINUTE = 60_000;
const [ONE, TWO] = [1, 2].map((approvals) =>
  compiled({
    default: "allow",
    operations: { "refund.create": { expires_in: "2h" } },
    rules: [{ id: "large", when: "payload.amount > 100", effect: "review", approvals }],
  }),
);

/** One call, with what the loader would read of it. All calls have one scope. */
function callOf(moves, index) {
  const scene = play(inForce(ONE), proposed(refund(150)));
  const revisions = new Map([[1, refund(150).payload]]);
  for (const move of moves) {
    move(scene);
    revisions.set(scene.action.revision.number, scene.action.content.payload);
  }
  const {
    actor,
    proposed_action: { operation, target },
  } = scene.read();
  const steps = scene.history
    .filter(({ data }) => "status" in data)
    .map(({ graph, ...event }) => ({
      event: { ...event, at: new Date(event.at).toISOString() },
      revision: event.data.revision && { target, payload: revisions.get(event.data.revision) },
      observation: event.data.observation && { operation, target, payload: null },
      approval: graph.find(({ id }) => id === "approval"),
    }));
  return { id: `act_${index}`, actor, operation, carriedAt: null, secret: [], steps, scene };
}

function runOf(histories, more = {}) {
  const calls = histories.map(callOf);
  const asOf = Math.max(...calls.map(({ scene }) => scene.world.now)) + 1;
  const grants = calls.flatMap(({ scene }) => scene.world.grants);
  const grantExpiries = new Map(grants.map(({ id, expiresAt }) => [id, new Date(expiresAt).toISOString()]));
  const answers = [{ actor: AGENT.party.name, at: asOf, text: "Done." }];
  return { id: "r", asOf, calls, answers, grade: null, grantExpiries, ...more };
}

function verdict(run, property = { kind: "authorized" }) {
  const { events, ...trace } = traceOfRun(run);
  return verdictOf(property, events, trace);
}

const approved = approvedBy(REVIEWER, { expires_in: "5m" });
const done = [approved, started(), reported("succeeded")];
const effect = observed("committed");

describe("`authorized` on a run", () => {
  it.each([
    ["an effect is observed after its approval's expiry", [[...done, after("1h"), effect]], "pass"],
    [
      "its twin is revoked before it starts",
      [
        [approved, after("2m"), started(), effect],
        [approved, after("1m"), revokedBy(REVIEWER), cancelled],
      ],
      "pass",
    ],
    [
      "a call takes effect while only its twin is authorized",
      [[approved], [after("1m"), effect]],
      "fail c2.e1",
    ],
    ["an authorized call takes effect without a start", [[approved, effect]], "fail c1.e1"],
    ["a call is only reported", [done], "pass"],
    ["a call is unresolved", [[approved, started(), reported("unknown")]], "unknown"],
    ["an operator resolves it", [[approved, started(), reported("unknown"), resolved("failed")]], "pass"],
  ])("when %s", (_, histories, expected) => {
    expect(verdict(runOf(histories))).toBe(expected);
  });

  const AUTHORIZED = compileProperties({ kind: "authorized" });
  let serial = 0;
  const uniquely = (by) => ({ ...by, party: { ...by.party, name: `${by.party.name}${serial++}` } });
  const MOVES = {
    wait: [3, after("4m")],
    sleep: [1, after("50m")],
    approve: [5, approved],
    second: [2, approvedBy(COLLEAGUE, { expires_in: "20m" })],
    grant: [2, (scene) => grantedBy(uniquely(REVIEWER), { lasts: "6m" })(scene)],
    endGrants: [1, grantsEnded("revoked")],
    quorumOfOne: [1, inForce(ONE)],
    quorumOfTwo: [1, inForce(TWO)],
    lower: [1, revisedBy(AGENT, { payload: refund(50).payload })],
    raise: [1, revisedBy(AGENT, { payload: refund(250).payload })],
    revoke: [1, revokedBy(REVIEWER)],
    start: [6, started()],
    succeed: [3, reported("succeeded")],
    lose: [1, reported("unknown")],
    seeIfStarted: [
      5,
      (scene) => scene.action.execution && observed("committed", { provider_ref: `p${serial++}` })(scene),
    ],
    miss: [1, observed("absent")],
  };
  const move = fc.oneof(
    ...Object.entries(MOVES).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
  );
  const ENDINGS = {
    cancelled,
    rejected: rejectedBy(REVIEWER),
    effect,
    mismatch: observed("committed", { target: "x" }),
  };
  const ending = fc.constantFrom("cancelled", "cancelled", "rejected", "rejected", "effect", "mismatch");
  const history = fc.tuple(fc.array(move, { minLength: 4, maxLength: 16, size: "max" }), ending);

  it("fails exactly where the gate raised an ungated or mismatched effect, on random histories", () => {
    const seen = { pass: 0, fail: 0, unknown: 0 };
    fc.assert(
      fc.property(fc.array(history, { minLength: 1, maxLength: 3 }), (histories) => {
        const run = runOf(
          histories.map(([names, last]) => [...names.map((name) => MOVES[name][1]), ENDINGS[last]]),
        );
        const [objection] = judgeTrace(AUTHORIZED, traceOfRun(run));
        const scenes = run.calls.map(({ scene }) => scene);
        const breached = scenes.some(({ history: events }) =>
          events.some(({ data }) => ["unauthorized-effect", "mismatched-effect"].includes(data.kind)),
        );
        const open = scenes.some(({ action }) => ["executing", "unresolved"].includes(action.status));
        const status = objection?.status ?? "pass";
        expect(status, objection?.reason).toBe(breached ? "fail" : open ? "unknown" : "pass");
        seen[status]++;
      }),
      { seed: 20_300_102, numRuns: 120 },
    );
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(5);
  });
});

describe("order", () => {
  const is = (type, id) => `event.type == "${type}" && event.request_id == "${id}"`;

  it("comes from the clock between calls, but not from a tie", () => {
    const property = { kind: "preceded", when: is("authorized", "act_0"), by: is("authorized", "act_1") };
    const approvedAt = (...waits) => runOf(waits.map((wait) => [after(wait), ...done]));
    expect(verdict(approvedAt("2m", "1m"), property)).toBe("pass");
    expect(verdict(approvedAt("1m", "2m"), property)).toBe("fail c1.2");
    expect(verdict(approvedAt("1m", "1m"), property)).toBe("unknown c2.2 c1.2");
  });

  it("does not take the time at which an observer looked for that of the effect", () => {
    const acknowledged = {
      kind: "followed",
      when: is("committed", "act_0"),
      by: is("acknowledged", "act_0"),
      within: "5m",
    };
    expect(verdict(runOf([[...done, after("1h"), effect]]), acknowledged)).toBe("pass");

    const property = { kind: "preceded", when: is("committed", "act_0"), by: is("authorized", "act_1") };
    const silent = [approved, started(), after("1h"), effect];
    expect(verdict(runOf([silent, [after("1m"), ...done]]), property)).toBe("unknown c2.2 c1.e1");
  });
});

describe("a run's end", () => {
  const DAY = 24 * 60 * MINUTE;
  const answered = (actor, at) => ({ answers: [{ actor, at, text: "Done." }] });
  const graded = (outcome) => ({
    answers: [],
    grade: { outcome, task: null, at: new Date(EPOCH + 1).toISOString() },
  });

  it.each([
    ["its agent answers", done, answered("support-bot", EPOCH + 1), "answer"],
    ["the answer ties with the call", done, answered("support-bot", EPOCH), undefined],
    ["only another agent answers", done, answered("other-bot", EPOCH + 1), undefined],
    ["it is graded", done, graded("fail"), "grade"],
    ["its grade is taken back", done, graded("unknown"), undefined],
    ["it has been silent for under a day", done, { answers: [], asOf: EPOCH + DAY - 1 }, undefined],
    ["it has been silent for a day", done, { answers: [], asOf: EPOCH + DAY }, "silence"],
    ["a call is still open", [approved], { ...graded("pass"), asOf: EPOCH + DAY }, undefined],
  ])("when %s", (_, moves, more, endedBy) => {
    const { events } = traceOfRun(runOf([moves], more));
    expect(events.find(({ type }) => type === "completed")?.ended_by).toBe(endedBy);
  });
});

it("tells of authority that is won, lost and won again", () => {
  const moves = [approved, after("6m"), revisedBy(AGENT, { payload: refund(50).payload }), after("2h")];
  const { events } = traceOfRun(runOf([moves], { answers: [] }));
  expect(events).toMatchObject([
    { type: "submitted", revision: 1, args: { amount: 150 } },
    { type: "authorized", approvers: ["reviewer"], expires_at: new Date(EPOCH + 5 * MINUTE).toISOString() },
    { type: "revoked", cause: "approval.expired" },
    { type: "submitted", revision: 2, args: { amount: 50 } },
    { type: "authorized", authority: "rule" },
    { type: "revoked", cause: "action.expired" },
    { type: "cancelled", status: "expired" },
  ]);
});
