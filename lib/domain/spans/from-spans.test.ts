import { describe, expect, it } from "vitest";
import { exportOf, span, spanId, tool, TRACE_ID, traceOf } from "@/test/spans";
import { verdictOf } from "@/test/trace-scenario";
import { assembleTrace } from "../trace/assemble-trace";
import { readTraces } from "../trace/read-traces";

const root = (attributes = {}, more = {}) => span(1, 0, [0, 100], attributes, more);
const under = (...spans) => traceOf(exportOf([root(), ...spans]));
const replyTo = (attributes, more = {}) => under(span(2, 1, [1, 2], tool("get", attributes), more)).events[1];
const members = (key, value) => ({ kvlistValue: { values: [{ key, value }] } });

describe("a tool's span", () => {
  const ARGS = "gen_ai.tool.call.arguments";
  const RESULT = "gen_ai.tool.call.result";

  it.each([
    ['{"order": 7}', { order: 7 }],
    [
      members("ids", { arrayValue: { values: [{ intValue: "7" }, { boolValue: false }, {}] } }),
      { ids: [7, false, null] },
    ],
    [members("__proto__", { stringValue: "\u0000" }), JSON.parse('{"__proto__": "\\u0000"}')],
    [members("order", { intValue: "9007199254740993" }), undefined],
    [members("rate", { doubleValue: "NaN" }), undefined],
    [members("text", { stringValue: "\ud83d" }), undefined],
    ['{"order": 9007199254740993}', undefined],
    ['{"order": "A-10', undefined],
  ])("has the arguments %j exactly, or not at all", (written, args) => {
    expect(JSON.stringify(replyTo({ [ARGS]: written }).args)).toBe(JSON.stringify(args));
  });

  it.each([
    [{ [RESULT]: "Fine" }, {}, "Fine", false],
    [{ [RESULT]: members("error", { stringValue: "No" }) }, { status: { code: 1 } }, '{"error":"No"}', true],
    [{ "error.type": "Timeout" }, {}, "Timeout", true],
    [{}, { status: { code: 2, message: "Refused" } }, "Refused", true],
    [{}, {}, undefined, false],
  ])("replies %j %j", (attributes, more, text, error) => {
    const reply = replyTo(attributes, more);
    expect([reply.type, reply.text, reply.error]).toEqual(["acknowledged", text, error]);
  });

  it("is known by its name, is its nearest agent's, and uses a call id only if no other does", () => {
    const { events } = under(
      span(2, 1, [1, 20], { "gen_ai.agent.name": "clerk" }),
      span(3, 2, [2, 3], tool("a", { "gen_ai.tool.call.id": "same" })),
      span(4, 1, [5, 6], tool("b", { "gen_ai.tool.call.id": "same" })),
      span(5, 1, [8, 9], { "gen_ai.tool.call.id": "own" }, { name: "execute_tool c" }),
    );
    expect(events.filter(({ type }) => type === "submitted")).toMatchObject([
      { operation: "a", actor: "clerk", request_id: spanId(3) },
      { operation: "b", actor: "bot", request_id: spanId(4) },
      { operation: "c", actor: "bot", request_id: "own" },
    ]);
  });
});

describe("messages", () => {
  const says = (role, content, ...parts) => ({ role, parts: [{ type: "text", content }, ...parts] });
  const chat = (input, output) => ({
    "gen_ai.operation.name": "chat",
    "gen_ai.input.messages": JSON.stringify(input),
    ...(output && { "gen_ai.output.messages": JSON.stringify([output]) }),
  });

  it("are given once, whatever the history, a retry and the agent's own span repeat", () => {
    const asks = says("assistant", "Looking.", { type: "tool_call", id: "c1" });
    const first = [says("system", "Be brief."), says("user", "yes")];
    const second = [...first, asks, { role: "tool", parts: [] }, says("user", "yes")];
    const { events } = traceOf(
      exportOf([
        root({ ...chat(first, says("assistant", "Done.")), "gen_ai.operation.name": "invoke_agent" }),
        span(2, 1, [2, 4], chat(first), { status: { code: 2 } }),
        span(3, 1, [6, 8], chat(first, asks)),
        span(4, 1, [10, 12], tool("get", { "gen_ai.tool.call.id": "c1", "gen_ai.tool.call.result": "7" })),
        span(5, 1, [14, 16], chat(second, says("assistant", "Done."))),
      ]),
    );
    expect(events.map(({ type, text }) => text ?? type).join(" ")).toBe(
      "Be brief. yes Looking. submitted 7 yes Done. completed",
    );
    expect(events[3]).toMatchObject({ calls_in_turn: 1, turn_text: "Looking." });
  });

  it("that were not recorded make a condition on them unknown, and no other", () => {
    const { events } = under(span(2, 1, [2, 4], { "gen_ai.operation.name": "chat" }));
    const never = (when) => verdictOf({ kind: "never", when }, events);
    expect(never('event.type == "message" && event.text.contains("sorry")')).toMatch(/^unknown/);
    expect(never('event.type == "submitted"')).toBe("pass");
  });
});

it("ends with the root, whose status is no outcome", () => {
  expect(traceOf(exportOf([root({}, { status: { code: 1 } })]))).toMatchObject({
    effects: "hidden",
    events: [{ type: "completed", outcome: "unknown" }],
  });
  const written = JSON.stringify(
    exportOf([root({ "obligo.outcome": "fail", "obligo.task": { intValue: 1 } })]),
  );
  const { events } = traceOf(written.replace('"intValue":1', '"intValue": 9007199254740993'));
  expect(events).toMatchObject([{ outcome: "fail", task: "9007199254740993" }]);
});

it.each([
  [[span(2, 9, [1, 2])], `The parent span ${spanId(9)} is missing.`],
  [[span(2, 1, [1, 2], {}, { links: [{ traceId: TRACE_ID, spanId: spanId(9) }] })], "The linked span"],
  [[span(2, 1, [1, 2], tool("get"), { droppedAttributesCount: 1 })], "lost attributes"],
  [[span(2, 1, [1, 2], tool("get")), span(2, 1, [1, 2], tool("put"))], "Different spans have the id"],
  [[span(2, 3, [1, 2], tool("get")), span(3, 2, [1, 2])], "in a circle"],
  [[span(2, 0, [1, 2], { "obligo.outcome": "ok" })], "not pass, fail or unknown"],
  [[span(2, 1, [1, 2], {}, { spanId: "AAAAAAAAAAI=" })], "spanId must be 8 bytes"],
])("has a gap, case %#", (spans, fault) => {
  expect(under(...spans).faults).toEqual([expect.stringContaining(fault)]);
});

it("has no gap for what another span dropped, or for a link to another trace", () => {
  const links = [{ traceId: "cd".repeat(16), spanId: spanId(9) }];
  expect(under(span(2, 1, [1, 2], {}, { droppedAttributesCount: 3, links })).faults).toEqual([]);
});

it("reads the collector's lines, where one that is cut off is a gap in the traces that it names", () => {
  const [first, second] = [root(), span(2, 1, [1, 2])].map((each) => JSON.stringify(exportOf([each])));
  const { value } = readTraces(
    "out.jsonl",
    [first, '{"resourceLogs":[]}', second.slice(0, -20), "{"].join("\n"),
  );
  expect([value.format, ...value.parts.keys()]).toEqual(["spans", TRACE_ID, "out.jsonl: line 4"]);
  expect(assembleTrace("t", [value.parts.get(TRACE_ID)])).toMatchObject({
    events: [{ type: "completed" }],
    faults: [expect.stringContaining("Line 3 of out.jsonl cannot be read")],
  });
});
