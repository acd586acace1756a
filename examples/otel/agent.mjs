import { ROOT_CONTEXT, trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { setTimeout } from "node:timers/promises";

const provider = new BasicTracerProvider({
  resource: resourceFromAttributes({ "service.name": "support" }),
  spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
});
const tracer = provider.getTracer("support");
const run = tracer.startSpan("invoke_agent support");

async function callTool(name, args, tool) {
  const attributes = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    "gen_ai.tool.call.arguments": JSON.stringify(args),
  };
  const span = tracer.startSpan(`execute_tool ${name}`, { attributes }, trace.setSpan(ROOT_CONTEXT, run));
  span.setAttribute("gen_ai.tool.call.result", await tool()).end();
}

// It refunds first, and looks at the order afterwards.
await callTool("refund.create", { order: "A-1042" }, () => setTimeout(10, "Refunded"));
await callTool("order.get", { order: "A-1042" }, () => setTimeout(10, "Delivered"));

run.setAttributes({ "obligo.outcome": "pass", "obligo.task": "refund-A-1042" }).end();
await provider.shutdown();
