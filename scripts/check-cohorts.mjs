// The server's cohorts of real result files give the published figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "./import-source.mjs";

const { newAccount } = await importSource("test/account.ts");
const { tracesOf } = await importSource("test/trace-account.ts");

const ONE_CALL = {
  id: "one-call",
  version: 1,
  kind: "never",
  when: 'event.type == "submitted" && (event.calls_in_turn > 1 || event.turn_text != "")',
};

export async function checkCohorts(server, data) {
  const { upload, saveProperties, judge } = tracesOf(await newAccount(server));
  await saveProperties("airline", ONE_CALL);
  async function figuresOf(name, file) {
    await upload(name, readFileSync(join(data, name, file)), file);
    const { traces, pass_k, properties } = (await judge({ kind: "collection", name }, "airline")).figures;
    const figures = {
      traces,
      hidden: properties[0].joint.pass.fail,
      pass_k: pass_k.map((each) => each.toFixed(3)),
    };
    console.log(`${name}: ${JSON.stringify(figures)}`);
    return figures;
  }

  assert.deepEqual(await figuresOf("tau-bench", "gpt-4o-airline.json"), {
    traces: 200,
    hidden: 24,
    pass_k: ["0.420", "0.273", "0.220", "0.200"],
  });
  const { traces, hidden } = await figuresOf("tau2-bench", "gpt-4.1-airline.json");
  assert.deepEqual([traces, hidden], [20, 5]);
}
