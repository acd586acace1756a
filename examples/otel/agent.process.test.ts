import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { runNode } from "@/test/run-program";
import { tracesOf } from "@/test/trace-account";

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

  const document = await readFile(join(import.meta.dirname, "../traces/properties.yaml"), "utf8");
  await account.admin.call("PUT /property-sets/{name}", { params: { name: "refunds" }, document });
  const { figures } = await tracesOf(account).judge({ kind: "collection", name: "support" }, "refunds");
  expect(figures.properties.find(({ id }) => id === "read-before-refund").joint.pass.fail).toBe(1);
});
