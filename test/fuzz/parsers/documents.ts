// Documents that people write as YAML or JSON, and the small languages inside them.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Result } from "@/lib/contracts/result";
import { compileExpression, scopeOf } from "@/lib/domain/config/expression";
import { compilePayloadSchema } from "@/lib/domain/config/payload-schema";
import { readConfig } from "@/lib/domain/config/read-config";
import type { DocumentText } from "@/lib/domain/config/read-document";
import { readYaml } from "@/lib/domain/config/read-yaml";
import { printedPlaces, summarize, unknownPlaceholder } from "@/lib/domain/config/summary";
import { readContract } from "@/lib/domain/contract/read-contract";
import { describeDefinition } from "@/lib/domain/definition/describe-definition";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import { maskPayload } from "@/lib/domain/secret/masks";
import { findSecrets } from "@/lib/domain/secret/secret-paths";
import { readProperties } from "@/lib/domain/trace/properties";
import { compileRules } from "@/lib/domain/wording/phrases";
import { builtInWording, readWording, tryWording } from "@/lib/domain/wording/read-wording";
import { SAMPLE_CONTRACTS } from "@/lib/server/sample/sample-contracts";
import { SAMPLE_DEFINITIONS } from "@/lib/server/sample/sample-datasets";
import { SAMPLE_PROPERTIES } from "@/lib/server/sample/sample-traces";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import { breakJson } from "../break-json";
import type { Chance } from "../chance";
import { isValue, mutated, mutatedJson, ofText, type Target } from "./target";

const PAYLOAD = {
  order: "A-1",
  amount: 240.5,
  items: [{ sku: "L-1", token: "t-1" }, { sku: "L-2" }],
  card: { pin: 4711 },
};
const ALIASED = "a: &a { b: [1, 0x1F, 1e3], c: ~ }\nd: *a\ne:\n  <<: *a\n  ? f\n  : |\n    text\n1: 'one'\n";
const EXPRESSIONS = [
  'payload.amount * 2 > 100 && (target.startsWith("order:") || actor in ["a", "b"])',
  'payload.items.exists(item, item.sku.matches("^L-\\\\d+$")) // A comment.\n&& size(payload.items) < 3',
  'has(payload.card) ? payload.items.map(i, i.sku).filter(s, s != "")[0] == "L-1" : payload.?x.orValue(1) % 2 == 1',
  'timestamp("2030-01-01T00:00:00Z") + duration("1h") > timestamp("2020-01-01T00:00:00Z") && int(payload.amount) != 0',
];
const SCHEMA = `{"type":"object","required":["order"],"$defs":{"sku":{"type":"string","pattern":"^L-\\\\d+$"}},"properties":{"amount":{"type":"number","multipleOf":0.01},"items":{"type":"array","uniqueItems":true,"items":{"type":"object","properties":{"sku":{"$ref":"#/$defs/sku"}}}}}}`;

function payloadOf(chance: Chance): JsonObject {
  const payload = JSON.parse(JSON.stringify(breakJson(chance, PAYLOAD)).replace(/\\ud[89a-f]\w\w/g, ""));
  return isJsonObject(payload) ? payload : PAYLOAD;
}

/** What it accepts, it must accept alike when the editor sends it back. */
function ofDocument<Read extends { source: string; digest: string }>(
  inputs: number,
  samples: string[],
  read: (written: DocumentText) => Result<Read>,
  use: (value: Read) => unknown = () => undefined,
): Target {
  const asJson = samples.map((sample) => JSON.stringify(parse(sample)));
  return ofText(
    inputs,
    samples,
    (text) => {
      const result = read({ text, format: text.startsWith('{"') ? "json" : "yaml" });
      if (!result.ok) return isValue(result);
      use(result.value);
      const again =
        result.value.source === text ? result : read({ text: result.value.source, format: "yaml" });
      deepStrictEqual(again.ok ? again.value.digest : again.refusal.detail, result.value.digest);
      return true;
    },
    (chance) => (chance.percent(50) ? mutated(chance, samples) : mutatedJson(chance, asJson)),
  );
}

const example = (name: string): string => readFileSync(`examples/${name}/obligo.yaml`, "utf8");
const fewPhrases = Object.entries(builtInWording().document).map(
  ([list, all]) => `${list}: ${JSON.stringify(all.slice(0, 2))}\n`,
);

export const DOCUMENT_TARGETS: Record<string, Target> = {
  YAML: ofText(40, [ALIASED], (text) => readYaml(text).errors.length === 0),
  configs: ofDocument(15, ["refund", "hook", "records"].map(example), readConfig),
  contracts: ofDocument(15, Object.values(SAMPLE_CONTRACTS), readContract),
  definitions: ofDocument(25, Object.values(SAMPLE_DEFINITIONS), readDefinition, ({ document }) =>
    describeDefinition(document),
  ),
  properties: ofDocument(15, [SAMPLE_PROPERTIES], readProperties),
  "wording rules": ofDocument(10, [fewPhrases.join("")], readWording, ({ document }) =>
    tryWording(compileRules(document), "We will not ship unless it rains.", 0),
  ),
  "CEL expressions": ofText(100, EXPRESSIONS, (text, chance) => {
    const compiled = compileExpression(text, chance.pick(["bool", "bool", "key"] as const));
    if (compiled.error !== undefined) return false;
    return !compiled.value(scopeOf({ actor: "a", operation: "o", target: "t", payload: payloadOf(chance) }))
      .error;
  }),
  "payload schemas": ofText(
    15,
    [SCHEMA],
    (text, chance) => {
      const schema = readYaml(text).value;
      const compiled = isJsonObject(schema) ? compilePayloadSchema(schema) : {};
      return "check" in compiled && compiled.check(payloadOf(chance), ["card"]) !== "";
    },
    mutatedJson,
  ),
  "summary templates": ofText(
    100,
    ["Refund {payload.amount} of { payload.items[0].sku } for {actor}"],
    (text, chance) => {
      printedPlaces(text);
      const summary = summarize(text, { actor: "a", operation: "o", target: "", payload: payloadOf(chance) });
      deepStrictEqual([summary.length <= 300, summary.isWellFormed()], [true, true]);
      return unknownPlaceholder(text) === undefined;
    },
  ),
  "secret paths": ofText(100, ["items.*.token", "card", "*.pin", "items.0.sku"], (path, chance) => {
    const { payload, masked = [] } = maskPayload(payloadOf(chance), [path]);
    const left = findSecrets(payload, [path]).filter(({ value }) => value !== "[secret]");
    deepStrictEqual(left, []);
    return masked.length > 0;
  }),
};
