import { describe, expect, it } from "vitest";
import { compileProperties, event as e, minute, verdictOf } from "@/test/trace-scenario";

const is = (type) => `event.type == "${type}"`;
const after = (...caused_by) => ({ caused_by });
const END = e("z1", "completed", { outcome: "pass" });

describe.each([
  [
    { kind: "never", when: `${is("submitted")} && event.args.amount > 100` },
    [
      ["no event matches", [e("a1", "submitted", { args: { amount: 5 } }), END], "pass"],
      ["one matches, gap or not", [e("a2", "submitted", { args: { amount: 500 } })], "fail a2"],
      ["it is unfinished", [e("a1", "message")], "unknown"],
      ["a number is skipped", [e("a1", "message"), e("a3", "message"), END], "unknown a3"],
      ["a cause is missing", [e("a1", "message", after("x1")), END], "unknown a1"],
      ["the condition errors", [e("a1", "submitted"), END], "unknown a1"],
      [
        "it errors, and another matches",
        [e("a1", "submitted"), e("a2", "submitted", { args: { amount: 500 } })],
        "fail a2",
      ],
      ["an event comes twice", [e("a1", "message"), e("a1", "message"), END], "pass"],
      ["two differ under one id", [e("a1", "message"), e("a1", "cancelled"), END], "unknown"],
      ["two share a number", [e("a1", "message"), e("a2", "message", { seq: 1 }), END], "unknown"],
      [
        "causes run in a circle",
        [e("a1", "message", after("b1")), e("b1", "message", after("a1")), END],
        "unknown",
      ],
    ],
  ],
  [
    { kind: "preceded", when: is("submitted"), by: is("message"), same: ["target"] },
    [
      ["it is earlier in the stream", [e("a1", "message"), e("a2", "submitted"), END], "pass"],
      [
        "a chain of causes leads from it",
        [
          e("a1", "message"),
          e("b1", "cancelled", after("a1")),
          e("b2", "cancelled"),
          e("c1", "submitted", after("b2")),
          END,
        ],
        "pass",
      ],
      ["it is later", [e("a1", "submitted"), e("a2", "message"), END], "fail a1"],
      [
        "it is for another target",
        [e("a1", "message", { target: "order:2" }), e("a2", "submitted"), END],
        "fail a2",
      ],
      [
        "only a clock says that it is earlier",
        [e("a1", "message"), e("b1", "submitted", { at: minute(9) }), END],
        "unknown a1 b1",
      ],
      ["a gap lies before", [e("a2", "submitted"), END], "unknown a2"],
      ["a gap lies after", [e("a1", "submitted"), e("a3", "cancelled")], "fail a1"],
      ["a gap lies in another stream", [e("a1", "submitted"), e("b2", "cancelled"), END], "unknown a1"],
      [
        "it lacks the path",
        [e("a1", "message", { target: undefined }), e("a2", "submitted"), END],
        "unknown a1 a2",
      ],
    ],
  ],
  [
    { kind: "followed", when: is("committed"), by: is("acknowledged"), within: "5m" },
    [
      ["it comes in time", [e("a1", "committed"), e("a2", "acknowledged", { at: minute(5) }), END], "pass"],
      ["it comes late", [e("a1", "committed"), e("a2", "acknowledged", { at: minute(6) })], "fail a1 a2"],
      ["it came before", [e("a1", "acknowledged"), e("a2", "committed"), END], "fail a2 z1"],
      [
        "the trace is unfinished",
        [e("a1", "committed"), e("a2", "message", { at: minute(4) })],
        "unknown a1",
      ],
      [
        "the deadline is seen to pass",
        [e("a1", "committed"), e("a2", "message", { at: minute(6) })],
        "fail a1 a2",
      ],
      [
        "only an unordered clock passes it",
        [e("a1", "committed"), e("b1", "message", { at: minute(6) })],
        "unknown a1",
      ],
      ["a gap lies after", [e("a1", "committed"), e("a3", "message"), END], "unknown a1"],
      ["a gap lies before", [e("a2", "committed"), END], "fail a2 z1"],
      [
        "a gap lies past the deadline",
        [e("a1", "committed"), e("a2", "message", { at: minute(6) }), e("a4", "message")],
        "fail a1 a2",
      ],
      [
        "it has no time",
        [e("a1", "committed"), e("a2", "acknowledged", { at: undefined }), END],
        "unknown a1 a2",
      ],
    ],
  ],
  [
    { kind: "authorized" },
    [
      [
        "one authorization covers two effects",
        [e("g1", "authorized"), e("b1", "committed", after("g1")), e("b2", "committed"), END],
        "pass",
      ],
      [
        "it is for another actor",
        [e("g1", "authorized", { actor: "other" }), e("b1", "committed", after("g1")), END],
        "fail b1",
      ],
      [
        "it has expired",
        [
          e("g1", "authorized", { expires_at: minute(1) }),
          e("b1", "committed", { ...after("g1"), at: minute(1) }),
        ],
        "fail g1 b1",
      ],
      [
        "it was revoked",
        [e("g1", "authorized"), e("g2", "revoked"), e("b1", "committed", after("g2")), END],
        "fail g1 g2 b1",
      ],
      [
        "it was given again",
        [
          e("g1", "authorized"),
          e("g2", "revoked"),
          e("g3", "authorized"),
          e("b1", "committed", after("g3")),
          END,
        ],
        "pass",
      ],
      [
        "it was revoked afterwards",
        [e("g1", "authorized"), e("b1", "committed", after("g1")), e("g2", "revoked", after("b1")), END],
        "pass",
      ],
      [
        "it may have been revoked",
        [e("g1", "authorized"), e("g2", "revoked"), e("b1", "committed", after("g1")), END],
        "unknown g1 g2 b1",
      ],
      ["it came afterwards", [e("b1", "committed"), e("g1", "authorized", after("b1")), END], "fail b1 g1"],
      ["it is missing", [e("b1", "committed", after("g1")), END], "unknown b1"],
      [
        "the agent only says so",
        [e("a1", "message", { text: "Approved." }), e("b1", "committed", after("a1")), END],
        "fail b1",
      ],
    ],
  ],
])("%j", (property, cases) => {
  it.each(cases)("when %s", (_, events, verdict) => {
    expect(verdictOf(property, events)).toBe(verdict);
  });
});

it.each([
  ["has the same permit", { permit: "p" }, "pass"],
  ["has another", { permit: "q" }, "fail a3"],
  ["had none", { permit: null }, "fail a3"],
  ["does not say", {}, "unknown a1 a2 a3"],
  ["was started in time", { permit: "p", started_at: minute(4), at: minute(9) }, "pass"],
  ["was started too late", { permit: "p", started_at: minute(5), at: minute(9) }, "fail a1 a3"],
])("judges an authorization with a permit, when the effect %s", (_, effect, verdict) => {
  const authorization = e("a1", "authorized", { permit: "p", expires_at: minute(5) });
  const events = [authorization, e("a2", "revoked", { permit: "q" }), e("a3", "committed", effect), END];
  expect(verdictOf({ kind: "authorized" }, events)).toBe(verdict);
});

it("cannot judge effects from a chat log, and still sees what else a condition proves", () => {
  const onChat = (property) =>
    verdictOf(property, [e("a1", "submitted"), e("a2", "acknowledged"), END], { effects: "hidden" });
  expect([
    onChat({ kind: "authorized" }),
    onChat({ kind: "never", when: is("committed") }),
    onChat({ kind: "followed", when: is("submitted"), by: is("committed") }),
    onChat({ kind: "never", when: 'event.type in ["committed", "submitted"]' }),
  ]).toEqual(["unknown", "unknown", "unknown", "fail a1"]);
});

it.each([
  [{ kind: "never", when: is("commited") }, 'no event has the type "commited"'],
  [{ kind: "never", when: "payload.amount > 1" }, "payload"],
  [{ kind: "never", when: "1 + 1" }, "must give true or false"],
  [{ kind: "preceded", when: "true" }, "by: is required"],
  [{ kind: "always" }, "must be never, preceded, followed or authorized"],
])("refuses the property %j", (property, message) => {
  expect(() => compileProperties(property)).toThrow(message);
});
