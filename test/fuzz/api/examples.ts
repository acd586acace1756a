// What no schema says: parts of a request that must agree with each other or with a record. The rest is generated.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Json, JsonObject } from "@/lib/contracts/json";
import type { RouteName } from "@/lib/contracts/routes";
import { SAMPLE_CONFIG } from "@/lib/server/sample/sample-config";
import { SAMPLE_CONTRACTS } from "@/lib/server/sample/sample-contracts";
import { SAMPLE_DEFINITIONS, SHIPMENTS } from "@/lib/server/sample/sample-datasets";
import { SAMPLE_PROPERTIES } from "@/lib/server/sample/sample-traces";
import { OWNER } from "@/test/sign-in";
import { exportOf, span, tool } from "@/test/spans";
import type { Chance } from "../chance";
import { fieldIn } from "./memory";
import type { Scene } from "./scene";

type Example = (given: { chance: Chance; scene: Scene; record: JsonObject }) => {
  query?: JsonObject;
  body?: Json;
  bytes?: Buffer;
};

const body =
  (value: Json): Example =>
  () => ({ body: value });
const query =
  (value: JsonObject): Example =>
  () => ({ query: value });
const file =
  (bytes: Buffer): Example =>
  () => ({ bytes });
function document(...texts: string[]): Example {
  const parsed: Json[] = texts.map((text) => parse(text));
  return ({ chance }) => ({ body: chance.pick(parsed) });
}

const CONFIG = document(SAMPLE_CONFIG);
const DEFINITION = document(...Object.values(SAMPLE_DEFINITIONS));
const PROPERTIES = document(SAMPLE_PROPERTIES);
const TABLE = file(Buffer.from(SHIPMENTS));
const PERIOD = query({ since: "2020-01-01T00:00:00Z", until: "2999-01-01T00:00:00Z" });
const ERASABLE: Example = ({ chance, scene }) => ({
  body: { kind: "case", id: scene.memory.recall(chance, "case") ?? null },
});
const OF_ERASABLE: Example = (given) => ({ body: { subject: ERASABLE(given).body ?? null } });
const CHANNEL_ROUTE = body({ topic: "review" });
const OF_RESULT: Example = ({ record }) => ({
  body: {
    result: fieldIn(fieldIn(record, "receipt"), "result") ?? null,
    limited: true,
    audience: { people: [], groups: ["finance"] },
    recipient: "finance",
  },
});
const candidateIn = ({ scene, chance }: Parameters<Example>[0]): JsonObject => {
  const statement = chance.among(scene.memory.records("statements").filter((each) => each.candidate));
  return { contract: fieldIn(statement?.contract, "name") ?? null, candidate: statement?.candidate ?? null };
};

export const EXAMPLES: Partial<Record<RouteName, Example>> = {
  "POST /actions/{id}/start": ({ record }) => ({ body: record.proposed_action }),
  "POST /bundles/check": ({ chance, scene }) => ({ body: chance.pick(scene.memory.records("actions")) }),
  "GET /overview/cases": PERIOD,
  "GET /overview/count": PERIOD,
  "POST /files": TABLE,
  "POST /datasets/{name}/versions": TABLE,
  "PUT /definitions/{name}": DEFINITION,
  "POST /definitions/trials": DEFINITION,
  "PUT /definitions/{name}/schedule": body({ cron: "0 9 1 1 *", time_zone: "Europe/Paris" }),
  "POST /reports": ({ chance, scene }) => {
    const { name = null, inputs } = chance.pick(scene.memory.records("definitions"));
    const digests = [inputs]
      .flat()
      .map((input) => [fieldIn(input, "table"), fieldIn(input, "digest") ?? null]);
    return { body: { definition: name, inputs: Object.fromEntries(digests) } };
  },
  "POST /reports/{id}/release": OF_RESULT,
  "POST /reports/{id}/deliveries": OF_RESULT,
  "POST /statements": (given) => ({ body: candidateIn(given) }),
  "POST /statements/{id}/answers": ({ record }) => ({
    body: { answer: fieldIn(record.question, "value") ?? "2030-01-01/2030-01-31" },
  }),
  "POST /materials/files": file(readFileSync("examples/supplier/offer.eml")),
  "GET /provenance": ({ chance, scene }) => ({
    query: { subject: scene.memory.recall(chance, "subject") ?? null },
  }),
  "PUT /contracts/{name}": document(...Object.values(SAMPLE_CONTRACTS)),
  "POST /collections/{name}/imports": file(readFileSync("examples/traces/runs.jsonl")),
  "POST /collections/{name}/v1/traces": body(
    exportOf([span(1, 0, [0, 9]), span(2, 1, [1, 2], tool("refund"))]) as Json,
  ),
  "PUT /property-sets/{name}": PROPERTIES,
  "POST /cohorts/{id}/previews": PROPERTIES,
  "GET /study": query({ episodes: 3 }),
  "GET /log/proofs/inclusion": query({ index: 1, size: 5 }),
  "GET /log/proofs/consistency": query({ from: 2, to: 5 }),
  "GET /log/entries": query({ limit: 20 }),
  "GET /audit/export": PERIOD,
  "POST /erasures/preview": ERASABLE,
  "POST /erasures": OF_ERASABLE,
  "POST /holds": OF_ERASABLE,
  "POST /me/passkeys/challenges": body({ password: OWNER.password }),
  "POST /me/passkeys/{id}/challenges": body({ password: OWNER.password }),
  "PUT /me/password": body({ current_password: OWNER.password, password: OWNER.password }),
  "POST /notification-channels": ({ scene }) => ({ body: { kind: "webhook", url: scene.receiver } }),
  "PATCH /notification-channels/{id}": ({ scene }) => ({ body: { url: scene.receiver } }),
  "POST /notification-routes": CHANNEL_ROUTE,
  "PUT /notification-routes/{id}": CHANNEL_ROUTE,
  "PUT /config": CONFIG,
  "POST /config/check": CONFIG,
  "POST /config/preview": CONFIG,
};
