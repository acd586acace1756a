import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { outcomeOf } from "@/lib/domain/trace/trace";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { runNode } from "@/test/run-program";
import { verdictOf } from "@/test/trace-scenario";

const api = useApi();

it("exports a run that passed its task and refunded before it read", async () => {
  const account = await newAccount(api);
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `${api.url}/api/v1/collections/support`,
    OTEL_EXPORTER_OTLP_HEADERS: `Authorization=Bearer%20${account.agent.key}`,
  };
  expect(await runNode([join(import.meta.dirname, "agent.mjs")], { env })).toMatchObject({
    code: 0,
    stderr: "",
  });

  const { items } = await account.admin.call("GET /collections/{name}/traces", {
    params: { name: "support" },
  });
  const { trace } = await account.admin.call("GET /traces/{id}", { params: { id: items[0].id } });
  const { properties } = parse(
    await readFile(join(import.meta.dirname, "../traces/properties.yaml"), "utf8"),
  );
  const property = properties.find(({ id }) => id === "read-before-refund");
  expect([items.length, outcomeOf(trace)]).toEqual([1, "pass"]);
  expect(verdictOf(property, trace.events, trace)).toMatch(/^fail \w+\.submitted$/);
});
