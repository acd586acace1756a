import { context, ROOT_CONTEXT } from "@opentelemetry/api";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { generateText, stepCountIs, tool } from "ai-v6";
import { AsyncLocalStorage } from "node:async_hooks";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { model } from "@/examples/ai-sdk/model.mjs";
import { exportOf, span, traceOf } from "@/test/spans";

it("reads the telemetry of AI SDK 6, which has names of its own", async () => {
  const active = new AsyncLocalStorage();
  context.setGlobalContextManager({
    active: () => active.getStore() ?? ROOT_CONTEXT,
    with: (within, work, self, ...args) => active.run(within, () => work.apply(self, args)),
    disable: () => active.disable(),
  });
  onTestFinished(() => context.disable());
  const memory = new InMemorySpanExporter();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(memory)] }).getTracer(
    "ai",
  );
  const inputSchema = z.object({ order: z.string(), amount: z.number() });
  await generateText({
    model,
    prompt: "Refund my order.",
    tools: { refund: tool({ inputSchema, execute: () => "Error: too late" }) },
    stopWhen: stepCountIs(2),
    experimental_telemetry: { isEnabled: true, functionId: "support", tracer },
  });

  const spans = memory.getFinishedSpans().map((each) => {
    const ids = { spanId: each.spanContext().spanId, parentSpanId: each.parentSpanContext?.spanId };
    return span(0, 0, [0, 0], each.attributes, ids);
  });
  const { events, faults } = traceOf(exportOf(spans));
  const call = { actor: "support", operation: "refund", args: { order: "A-1042", amount: 240 } };
  expect([faults, events.length]).toEqual([[], 5]);
  expect(events).toEqual(
    expect.arrayContaining(
      [
        { type: "message", role: "user", text: "Refund my order." },
        { type: "submitted", ...call, calls_in_turn: 1, turn_text: "" },
        { type: "acknowledged", ...call, text: "Error: too late", error: true },
        { type: "message", role: "assistant", text: '"Error: too late"' },
        { type: "completed" },
      ].map((each) => expect.objectContaining(each)),
    ),
  );
});
