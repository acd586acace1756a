import { describe, expect, it } from "vitest";
import { compileProperties, event } from "@/test/trace-scenario";
import { assembleTrace } from "./assemble-trace";
import { createCohort } from "./cohort";
import { readTraces } from "./read-traces";

const lines = (...values) =>
  values.map((each) => (typeof each === "string" ? each : JSON.stringify(each))).join("\r\n");
const read = (value) =>
  [...readTraces("f", typeof value === "string" ? value : JSON.stringify(value)).value.parts].map(
    ([id, part]) => assembleTrace(id, [part]),
  );
const told = (value) =>
  read(value)[0].events.map(({ type, operation, args, error, text }) =>
    [type, operation, args?.id, type === "acknowledged" && (error ? "error" : text)]
      .filter(Boolean)
      .join(" "),
  );

function cohortOf(
  value,
  property = { kind: "never", when: 'event.type == "submitted" && event.args.id == 9' },
) {
  const cohort = createCohort(compileProperties(property));
  for (const trace of read(value)) cohort.add(trace);
  return cohort.result();
}

const user = { role: "user", content: "Hello" };
const done = { role: "assistant", content: "Done" };
const calls = (...all) => ({
  role: "assistant",
  content: null,
  tool_calls: all.map(([id, name, args]) => ({ id, function: { name, arguments: args } })),
});
const reply = (tool_call_id, content, name?) => ({ role: "tool", tool_call_id, content, name });

describe("a chat log", () => {
  const log = [user, calls(["c", "get", '{"id":1}']), reply("c", "one"), done];
  const TOLD = ["message", "submitted get 1", "acknowledged get 1 one", "message", "completed"];

  it.each([
    ["a list of messages", log],
    ["an object", { messages: log }],
    ["one message on each line", lines(...log)],
    [
      "the older function call",
      [
        user,
        { role: "assistant", function_call: { name: "get", arguments: { id: 1 } } },
        { role: "function", name: "get", content: "one" },
        done,
      ],
    ],
    [
      "blocks",
      [
        { role: "user", content: [{ type: "text", text: "Hello" }] },
        {
          role: "assistant",
          content: [
            { type: "thinking", thinking: "…" },
            { type: "tool_use", id: "c", name: "get", input: { id: 1 } },
          ],
        },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: "c", content: [{ type: "text", text: "one" }] }],
        },
        done,
      ],
    ],
    [
      "items",
      [
        user,
        { type: "reasoning" },
        { type: "function_call", id: "fc", call_id: "c", name: "get", arguments: '{"id":1}' },
        { type: "function_call_output", call_id: "c", output: "one" },
        done,
      ],
    ],
  ])("reads alike as %s", (_, value) => {
    expect(told(value)).toEqual(TOLD);
  });

  it("pairs replies with calls whose ids are reused or empty, and sees an error that is only in the text", () => {
    const events = told([
      calls(["c", "lost", {}]),
      calls(["c", "get", { id: 1 }]),
      reply("c", "one"),
      calls(["", "get", { id: 2 }], [null, "put", { id: 3 }]),
      reply("", "Error: full", "put"),
      reply(null, "two"),
    ]);
    expect(events.filter((each) => each.startsWith("ack"))).toEqual([
      "acknowledged get 1 one",
      "acknowledged put 3 error",
      "acknowledged get 2 two",
    ]);
  });

  it.each([
    ["ends on an unanswered call", [user, calls(["c", "get", { id: 1 }])], "unfinished"],
    ["has a message that cannot be read", [user, 7, done], "Number 2 of the stream chat is missing"],
    ["has broken arguments", [user, calls(["c", "get", "{id"]), done], "errors on e2"],
    [
      "has a number that would be rounded",
      '[{"role":"assistant","tool_calls":[{"name":"get","arguments":{"id":9007199254740993}}]},{"role":"assistant","content":"Done"}]',
      "errors on e1",
    ],
  ])("is unknown when it %s", (_, value, reason) => {
    expect(cohortOf(value).properties[0].findings).toMatchObject([
      { status: "unknown", reason: expect.stringContaining(reason) },
    ]);
  });
});

it("keeps runs that cannot be read in the cohort, gives pass^k, and lists hidden failures first", () => {
  const run = (task_id, reward, traj = [user, done]) => ({ task_id, reward, traj });
  const broke = [calls(["c", "get", { id: 9 }]), done];
  const text = JSON.stringify([
    run(1, 0, broke),
    run(1, 1, broke),
    run(2, 1),
    run(2, 1),
    run(3, 0.5, []),
    run(3, 1, null),
    "cost",
  ]);
  const { traces, outcome, pass_k, properties } = cohortOf(text.replace('"cost"', "NaN"));
  expect([traces, outcome, pass_k]).toEqual([7, { pass: 4, fail: 2, unknown: 1 }, [2 / 3, 1 / 3]]);
  expect(properties[0].joint.pass).toEqual({ pass: 2, fail: 1, unknown: 1 });
  expect(
    properties[0].findings.map(({ status, outcome: ended }) => `${status} ${ended}`).slice(0, 2),
  ).toEqual(["fail pass", "fail fail"]);
});

it("makes a broken event line a gap in its own trace, or an unknown trace of its own", () => {
  const end = (trace) => ({ trace, ...event("a1", "completed", { outcome: "pass", caused_by: null }) });
  const text = lines(
    end("t1"),
    end("t2"),
    end(3),
    { trace: "t2", type: "message" },
    "",
    '{"trace": "3", "id',
    "oops",
  );
  expect(cohortOf(text).properties[0]).toMatchObject({
    pass: 1,
    findings: [
      { trace: "t2", reason: "Line 4 of f cannot be read: id must be text or a whole number." },
      { trace: "3", reason: expect.stringContaining("Line 6") },
      { trace: "f: line 7" },
    ],
  });
});

it("reads files as people save them", () => {
  const clean = { trace: "t", ...event("a1", "completed", { at: "2026-10-01T10:00:00+02:00" }) };
  const typed = `${JSON.stringify({ ...clean, seq: "1", at: "2026-10-01 10:00:00+0200" })},`;
  expect(read(lines("```json", "# An export", typed, typed, "```"))).toEqual(read(lines(clean, clean)));

  const run = { reward: "1.0", traj: [{ role: "user", content: "One\u2028# two" }, done] };
  expect(read(lines("```", JSON.stringify(run, null, 2), "```"))).toEqual(read({ ...run, reward: 1 }));
});

it.each([
  ["No trace here.", "no known format"],
  ["a,b\n1,2", "no known format"],
  ['{"name": "package"}', "no known format"],
  ['[\n  {"traj": [', "not valid JSON"],
])("refuses %j", (text, message) => {
  expect(readTraces("f", text).refusal.detail).toContain(message);
});

describe("a reply that is logged apart from the request's messages", () => {
  const call = { id: "c", function: { name: "delete", arguments: '{"id": 9}' } };
  const message = { role: "assistant", content: null, tool_calls: [call] };
  const choices = [{ message }];

  it.each([
    { messages: [user], choices },
    { messages: [user], response: { choices } },
    { request: { body: { messages: [user] } }, response: { status_code: 200, body: { choices } } },
    { messages: [user], response: { output: [{ type: "function_call", call_id: "c", ...call.function }] } },
    {
      messages: [user],
      response: { role: "assistant", content: [{ type: "tool_use", name: "delete", input: { id: 9 } }] },
    },
    { messages: [user, message], response: message },
  ])("is read once from %j", (run) => {
    expect(told(run)).toEqual(["message", "submitted delete 9"]);
  });

  it.each([{ choices: [...choices, ...choices] }, { response: { steps: [call] } }])(
    "leaves a gap if it is %j",
    (reply) => {
      expect(cohortOf({ messages: [user, done], outcome: "pass", ...reply }).properties).toMatchObject([
        { unknown: 1 },
      ]);
    },
  );
});

it("reads an outcome as people write it", () => {
  const said = [
    { outcome: "PASS" },
    { outcome: "success" },
    { reward: true },
    { outcome: "failed" },
    { reward: false },
    { outcome: "partial" },
  ];
  expect(cohortOf(said.map((each) => ({ messages: [user, done], ...each }))).outcome).toEqual({
    pass: 3,
    fail: 2,
    unknown: 1,
  });
});

it("says when a property names an operation that no trace has", () => {
  const when = 'event.type == "submitted" && (event.operation == "cancel" || event.operation == "cancle")';
  const log = [user, { role: "assistant", tool_calls: [{ function: { name: "cancel", arguments: "{}" } }] }];
  const { properties, limits } = cohortOf(log, { kind: "never", when });
  expect(properties[0].unseen_operations).toEqual(["cancle"]);
  expect(limits).toContainEqual(expect.stringContaining("No trace has the operation “cancle”"));
});
