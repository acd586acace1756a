import { ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { resourceFromAttributes } from "@opentelemetry/resources";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { gzipSync } from "node:zlib";
import protobuf from "protobufjs";
import { beforeAll, expect, it, vi } from "vitest";
import { newAccount, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { exportOf, span, tool, TRACE_ID } from "@/test/spans";
import { tracesOf } from "@/test/trace-account";

const api = useApi();
let account: TestAccount;
beforeAll(async () => void (account = await newAccount(api)));

const [JSON_TYPE, PROTOBUF] = ["application/json", "application/x-protobuf"];
const urlOf = (name: string) => `${api.url}/api/v1/collections/${name}/v1/traces`;

async function post(name: string, type: string, body: BodyInit, more = {}) {
  const headers = { ...account.agent.headers, "content-type": type, ...more };
  const reply = await fetch(urlOf(name), { method: "POST", headers, body });
  const text = Buffer.from(await reply.arrayBuffer()).toString();
  return { status: reply.status, type: reply.headers.get("content-type"), text };
}

async function tracesIn(name: string) {
  const { items } = await account.admin.call("GET /collections/{name}/traces", { params: { name } });
  return Promise.all(
    items.map(async ({ id }) => (await account.admin.call("GET /traces/{id}", { params: { id } })).trace),
  );
}

/** One length-delimited field of a protobuf message. */
const field = (number: number, ...parts: Uint8Array[]) =>
  protobuf.Writer.create()
    .uint32(number * 8 + 2)
    .bytes(Buffer.concat(parts))
    .finish();
const protobufOf = (...spans: Uint8Array[]) => field(1, field(2, ...spans.map((each) => field(2, each))));

function recordRun() {
  const memory = new InMemorySpanExporter();
  const resource = resourceFromAttributes({ "service.name": "support", "process.pid": 7 });
  const tracer = new BasicTracerProvider({
    resource,
    spanProcessors: [new SimpleSpanProcessor(memory)],
  }).getTracer("test");
  const at = (second: number) => new Date(Date.UTC(2026, 9, 1, 10, 0, second));
  const run = tracer.startSpan("invoke_agent", {
    startTime: at(0),
    attributes: { "gen_ai.agent.name": "clerk" },
  });
  function call(name: string, second: number) {
    const attributes = tool(name, {
      "gen_ai.tool.call.id": name,
      "gen_ai.tool.call.arguments": '{"order":7}',
    });
    return tracer.startSpan("tool", { startTime: at(second), attributes }, trace.setSpan(ROOT_CONTEXT, run));
  }
  call("refund", 1).setAttribute("gen_ai.tool.call.result", "Paid \u0000 €").end(at(2));
  call("read", 3).setStatus({ code: SpanStatusCode.ERROR, message: "Gone" }).end(at(4));
  run.setAttributes({ "obligo.outcome": "pass", "obligo.task": 12 }).end(at(5));
  return memory.getFinishedSpans();
}

it("makes one trace of what both real exporters send out of order and twice, and judges it", async () => {
  const [refund, read, run] = recordRun();
  const options = { url: urlOf("live"), headers: account.agent.headers };
  const [json, binary] = [
    new JsonExporter(options),
    new ProtobufExporter({ ...options, compression: "gzip" }),
  ];
  const send = (exporter, ...spans) => new Promise((resolve) => exporter.export(spans, resolve));

  expect(await send(binary, read)).toEqual({ code: 0 });
  expect(await tracesIn("live")).toMatchObject([{ faults: [expect.stringContaining("parent span")] }]);
  const results = await Promise.all([
    send(json, run, read),
    send(binary, refund, run),
    send(json, refund),
    send(binary, read),
  ]);
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  await Promise.all([json.shutdown(), binary.shutdown()]);

  const idOf = (of, type: string) => `${of.spanContext().spanId}.${type}`;
  const event = (seq: number, of, type: string, more: object) => ({
    id: idOf(of, type),
    stream: "support",
    seq,
    type,
    at: `2026-10-01T10:00:0${seq}.000Z`,
    ...more,
  });
  const call = (name: string) => ({ request_id: name, actor: "clerk", operation: name, args: { order: 7 } });
  const reply = (of, text: string, error: boolean) => ({ caused_by: [idOf(of, "submitted")], text, error });
  expect(await tracesIn("live")).toEqual([
    {
      id: run.spanContext().traceId,
      effects: "hidden",
      faults: [],
      events: [
        event(1, refund, "submitted", call("refund")),
        event(2, refund, "acknowledged", { ...call("refund"), ...reply(refund, "Paid \u0000 €", false) }),
        event(3, read, "submitted", call("read")),
        event(4, read, "acknowledged", { ...call("read"), ...reply(read, "Gone", true) }),
        event(5, run, "completed", { outcome: "pass", task: "12" }),
      ],
    },
  ]);

  const { saveProperties, judge } = tracesOf(account);
  const calls = (name: string) => `event.type == "submitted" && event.operation == "${name}"`;
  await saveProperties(
    "rules",
    { id: "read-first", version: 1, kind: "preceded", when: calls("refund"), by: calls("read") },
    { id: "read-after", version: 1, kind: "followed", when: calls("refund"), by: calls("read") },
    { id: "authorized", version: 1, kind: "authorized" },
  );
  expect((await judge({ kind: "collection", name: "live" }, "rules")).figures).toMatchObject({
    outcome: { pass: 1 },
    properties: [{ fail: 1 }, { pass: 1 }, { unknown: 1 }],
  });
});

it("joins an uploaded file's spans to those that were exported", async () => {
  await post("both", JSON_TYPE, JSON.stringify(exportOf([span(2, 1, [2, 4], tool("get"))])));
  const { body } = await tracesOf(account).upload("both", [exportOf([span(1, 0, [0, 9])])]);
  expect(body.format).toBe("spans");
  expect(await tracesIn("both")).toMatchObject([{ faults: [], events: { length: 3 } }]);
});

it("stores a large export in a computing process, and answers as for a small one", async () => {
  const run = vi.spyOn(api.runtime.computer, "run");
  const calls = Array.from({ length: 200 }, (_, n) => span(n + 2, 1, [1, 2], tool("get")));
  const body = gzipSync(JSON.stringify(exportOf([span(1, 0, [0, 9]), ...calls, null])));
  const reply = await post("large", JSON_TYPE, body, GZIP);
  expect(JSON.parse(reply.text).partialSuccess.rejectedSpans).toBe("1");
  expect(run.mock.calls.map(([{ type }]) => type)).toEqual(["spans"]);
  expect(await tracesIn("large")).toMatchObject([{ faults: [], events: { length: 401 } }]);
});

it("rejects only the spans with bad ids, says so in the request's encoding, and leaves a gap", async () => {
  const good = span(1, 0, [0, 9]);
  const spans = [good, { ...good, spanId: "0".repeat(16) }, { ...good, traceId: "xyz" }, null];
  const reply = await post("partly", `${JSON_TYPE}; charset=utf-8`, JSON.stringify(exportOf(spans)));
  expect([reply.status, JSON.parse(reply.text)]).toEqual([
    200,
    {
      partialSuccess: {
        rejectedSpans: "3",
        errorMessage: expect.stringContaining("traceId must be 16 bytes"),
      },
    },
  ]);
  expect(await tracesIn("partly")).toMatchObject([
    { id: TRACE_ID, faults: [expect.stringContaining("spanId")] },
  ]);

  const why = Buffer.from("A span cannot be read: traceId must be 16 bytes (in JSON, as hex), not all zero.");
  const text = Buffer.from(field(1, Buffer.of(8, 1), field(2, why))).toString();
  expect(await post("partly", PROTOBUF, protobufOf(field(1, Buffer.of(1))))).toEqual({
    status: 200,
    type: PROTOBUF,
    text,
  });
});

const GZIP = { "content-encoding": "gzip" };
const nested = Array.from({ length: 200 }).reduce<Uint8Array>(
  (value) => field(5, field(1, value)),
  Buffer.of(),
);
const deepArguments = JSON.stringify(
  exportOf([span(1, 0, [0, 9], tool("get", { "gen_ai.tool.call.arguments": 0 }))]),
).replace('"value":0', `"value":${'{"arrayValue":{"values":['.repeat(20_000)}${"]}}".repeat(20_000)}`);

it.each([
  ["an empty export", 200, "", PROTOBUF, ""],
  ["arguments too deep to keep", 200, "{}", JSON_TYPE, deepArguments],
  [
    "truncated protobuf",
    400,
    "not an OTLP export",
    PROTOBUF,
    protobufOf(field(1, Buffer.alloc(16))).slice(0, -3),
  ],
  ["deep protobuf", 400, "depth", PROTOBUF, protobufOf(field(9, field(2, nested)))],
  ["truncated JSON", 400, "not valid JSON", JSON_TYPE, '{"resourceSpans": ['],
  ["broken JSON with millions of escapes", 400, "not valid JSON", JSON_TYPE, `["${"\\n".repeat(4e6)}",x]`],
  ["another document", 400, "resourceSpans", JSON_TYPE, '{"resource_spans": []}'],
  ["another shape", 400, "must be a list", JSON_TYPE, '{"resourceSpans": [{"scopeSpans": 1}]}'],
  ["false gzip", 400, "not gzip", JSON_TYPE, "{}", GZIP],
  ["a gzip bomb", 413, "8 MiB", PROTOBUF, gzipSync(Buffer.alloc(9 * 1024 ** 2)), GZIP],
  ["too many spans", 413, "10,000 spans", JSON_TYPE, JSON.stringify(exportOf(Array(10_001).fill(0)))],
  ["too many values", 413, "500,000 values", JSON_TYPE, "[".repeat(500_001)],
  ["too many fields", 413, "500,000 values", PROTOBUF, Buffer.alloc(1_000_002, Buffer.of(16, 0))],
  ["another type", 415, "Content-Type", "text/plain", "{}"],
  ["another compression", 415, "gzip", PROTOBUF, "", { "content-encoding": "zstd" }],
  ["an unknown key", 401, "not known", PROTOBUF, "", { authorization: "Bearer x" }],
])("answers %s with %i", async (_, status, words, type, body, headers) => {
  const reply = await post("bad", type, body, headers);
  expect(reply).toEqual({
    status,
    type: type === PROTOBUF ? type : JSON_TYPE,
    text: expect.stringContaining(words),
  });
});

it("keeps an agent out of a collection that another began", async () => {
  const body = JSON.stringify(exportOf([span(1, 0, [0, 9])]));
  expect(await post("feed", JSON_TYPE, body, account.observer.headers)).toMatchObject({
    status: 200,
    text: "{}",
  });
  const reply = await post("feed", JSON_TYPE, body);
  expect([reply.status, JSON.parse(reply.text)]).toEqual([
    403,
    { message: expect.stringContaining("that it began") },
  ]);
});
