// Whatever is read as a trace is also assembled and judged, since that is where a bad part would show.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "yaml";
import { readExport, type SpanParts } from "@/lib/domain/spans/read-export";
import { assembleTrace, type Part } from "@/lib/domain/trace/assemble-trace";
import { judgeTrace } from "@/lib/domain/trace/judge-trace";
import { compileProperties } from "@/lib/domain/trace/properties";
import { readTraces } from "@/lib/domain/trace/read-traces";
import { decodeExport, unpack } from "@/lib/server/otlp/decode-export";
import { SAMPLE_PROPERTIES } from "@/lib/server/sample/sample-traces";
import { exportOf, span, spanId, tool, TRACE_ID } from "@/test/spans";
import { breakBytes } from "../break-text";
import { isValue, mutatedJson, ofText, type Target } from "./target";

const PROPERTIES = compileProperties(parse(SAMPLE_PROPERTIES));
const EVENTS = readFileSync("examples/traces/runs.jsonl", "utf8").split("\n").slice(0, 12).join("\n");
const CALL = { id: "c1", type: "function", function: { name: "refund", arguments: '{"amount": 5}' } };
const OPENAI = [
  { role: "user", content: "Yes." },
  { role: "assistant", content: null, tool_calls: [CALL] },
  { role: "tool", tool_call_id: "c1", content: "Done" },
];
const ANTHROPIC = [
  {
    role: "assistant",
    content: [
      { type: "text", text: "On it." },
      { type: "tool_use", id: "t", name: "refund", input: { amount: 5 } },
    ],
  },
  {
    role: "user",
    content: [
      { type: "tool_result", tool_use_id: "t", is_error: true, content: [{ type: "text", text: "No" }] },
    ],
  },
];
const CHATS = [
  [{ task_id: 1, trial: 0, reward: 1, info: { task: { instruction: "Refund." } }, traj: OPENAI }],
  { simulations: [{ task_id: "a", reward_info: { reward: 0 }, messages: ANTHROPIC }] },
  { request: { messages: OPENAI }, choices: [{ message: { role: "assistant", content: "Refunded." } }] },
].map((each) => JSON.stringify(each));
const SAID = JSON.stringify([
  {
    role: "assistant",
    parts: [
      { type: "text", content: "Yes" },
      { type: "tool_call", id: "c1", name: "refund", arguments: { amount: 5 } },
    ],
  },
]);
const AMOUNT = {
  kvlistValue: { values: [{ key: "amount", value: { arrayValue: { values: [{ intValue: "5" }] } } }] },
};
const SPANS = JSON.stringify(
  exportOf([
    span(1, 0, [0, 9], { "gen_ai.operation.name": "invoke_agent" }),
    span(2, 1, [1, 2], { "gen_ai.operation.name": "chat", "gen_ai.output.messages": SAID }),
    span(
      3,
      1,
      [3, 4],
      tool("refund", { "gen_ai.tool.call.id": "c1", "gen_ai.tool.call.arguments": AMOUNT }),
      {
        status: { code: 2, message: "No" },
        links: [{ traceId: TRACE_ID, spanId: spanId(2) }],
      },
    ),
  ]),
);

/** A field of protobuf that has a length, below 128. */
const field = (number: number, ...parts: (Buffer | string)[]): Buffer => {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.of(number * 8 + 2, bytes.length), bytes]);
};
const PROTOBUF = field(
  1,
  field(
    2,
    field(
      2,
      field(1, Buffer.alloc(16, 1)),
      field(2, Buffer.alloc(8, 2)),
      Buffer.alloc(9, 7 * 8 + 1),
      Buffer.alloc(9, 8 * 8 + 1),
      field(9, field(1, "gen_ai.operation.name"), field(2, field(1, "execute_tool"))),
    ),
  ),
);

function judge(parts: Map<string, Part>): true {
  for (const [id, part] of parts)
    judgeTrace(PROPERTIES, assembleTrace(id, [JSON.parse(JSON.stringify(part))]));
  return true;
}

function readsAsTraces(text: string): boolean {
  const read = readTraces("file", text);
  return read.ok ? judge(read.value.parts) : isValue(read);
}

export const TRACE_TARGETS: Record<string, Target> = {
  "event lines": ofText(30, [EVENTS], readsAsTraces, mutatedJson),
  "chat logs": ofText(80, CHATS, readsAsTraces, mutatedJson),
  spans: ofText(80, [SPANS], readsAsTraces, mutatedJson),
  "OTLP in protobuf": {
    inputs: 60,
    next(chance) {
      const gzip = chance.percent(10);
      const input = breakBytes(chance, gzip ? gzipSync(PROTOBUF) : PROTOBUF);
      async function read(): Promise<boolean> {
        const bytes = await unpack({ body: input, encoding: "protobuf", gzip });
        const decoded = bytes.ok ? decodeExport(bytes.value, "protobuf") : bytes;
        if (!decoded.ok) return isValue(decoded);
        const parts: SpanParts = new Map();
        readExport(decoded.value, parts);
        return judge(parts);
      }
      return { input, read };
    },
  },
};
