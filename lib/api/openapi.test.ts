import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { ROUTES } from "@/lib/contracts/routes";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { OWNER } from "@/test/sign-in";
import { tracesOf } from "@/test/trace-account";

const api = useApi();
const describeApi = () => apiClient(api.url).call("GET /openapi.json");

it("is valid OpenAPI 3.1, with one operation for each route", async () => {
  const description = await describeApi();
  const validator = new Validator();
  expect([await validator.validate(structuredClone(description)), validator.version]).toEqual([
    { valid: true },
    "3.1",
  ]);
  const ids = Object.values(description.paths).flatMap((path) =>
    Object.values(path).map((each) => each.operationId),
  );
  expect(new Set(ids).size).toBe(Object.keys(ROUTES).length);
});

it("describes what the server really answers, for every case of the sample account", async () => {
  const headers = await api.signIn(OWNER);
  const { id: account } = await apiClient(api.url, headers).call("POST /accounts/sample");
  const owner = apiClient(api.url, headers, account);
  const { paths, components } = await describeApi();
  // One document for all routes, so that the components which they share are compiled once.
  const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
  ajv.addSchema({ paths, components }, "api");
  const [denied] = (await owner.call("GET /actions", { query: { status: "denied" } })).items;
  const erasure = await owner.call("POST /erasures", {
    body: { subject: { kind: "case", id: denied.id }, reason: "A test." },
  });
  const { items } = await owner.call("GET /actions");
  const [{ id: source }] = (await owner.call("GET /sources")).items;

  const { items: incidents } = await owner.call("GET /incidents");
  const { key } = await owner.call("POST /keys", { body: { name: "feed", kind: "observer" } });
  const observer = apiClient(api.url, { authorization: `Bearer ${key}` });

  const { items: reports } = await owner.call("GET /reports");
  const { items: datasets } = await owner.call("GET /datasets");
  const { items: definitions } = await owner.call("GET /definitions");

  const listed = async (list) => (await owner.call(`GET /${list}`)).items;
  const subjects = await listed("subjects");
  const cohorts = await Promise.all((await listed("cohorts")).map(tracesOf({ admin: owner }).judged));
  const ofRecords = {
    statements: await listed("statements"),
    materials: await listed("materials"),
    parties: await listed("parties"),
    contracts: await listed("contracts"),
    subjects,
    erasures: [erasure],
    people: await listed("people"),
    collections: await listed("collections"),
    "property-sets": await listed("property-sets"),
    cohorts: cohorts.map(({ id }) => ({ id, number: "1", other: cohorts[0].id })),
    traces: (
      await owner.call("GET /collections/{name}/traces", {
        params: { name: "prompt-v1" },
        query: { limit: 2 },
      })
    ).items,
  };

  function recordsFor(name) {
    const [, list] = /^GET \/([\w-]+)\/\{/.exec(name) ?? [];
    if (list in ofRecords) return ofRecords[list];
    if (name === "GET /provenance") return subjects.map(({ id }) => ({ query: { subject: id } }));
    if (name === "GET /log/proofs/inclusion") return [{ query: { index: 1, size: 5 } }];
    if (name === "GET /log/proofs/consistency") return [{ query: { from: 2, to: 5 } }];
    if (name === "GET /study") return [{ query: { episodes: 9 } }];
    if (name.startsWith("GET /reports/{id}")) return reports;
    if (name.startsWith("GET /runs/")) return [{ id: "ticket-5544" }, { id: "price-sync-41" }];
    if (name.startsWith("GET /datasets/")) return datasets;
    if (name.startsWith("GET /files/")) return datasets.map(({ file }) => file);
    if (name.startsWith("GET /definitions/")) return definitions;
    if (name.startsWith("GET /incidents/")) return incidents;
    if (name.startsWith("GET /observations/")) return incidents.map((each) => ({ id: each.observation_id }));
    return name.includes("{id}") ? items : [{}];
  }
  for (const name of Object.keys(ROUTES).filter((name) => name.startsWith("GET") && !ROUTES[name].download)) {
    const path = encodeURIComponent(name.slice(4).replaceAll("/", "~1"));
    const fits = ajv.compile({
      $ref: `api#/paths/${path}/get/responses/200/content/application~1json/schema`,
    });
    expect(fits("not a reply"), name).toBe(false);
    const params = { source, revision: "1", version: "1", seq: "1" };
    const by = name === "GET /work" ? observer : owner;
    const records = recordsFor(name);
    expect(records, name).not.toEqual([]);
    for (const reply of await Promise.all(
      records.map(({ query, ...record }) => by.call(name, { params: { ...record, ...params }, query })),
    )) {
      expect(fits(reply) ? null : fits.errors, name).toBeNull();
      // Parsing drops what is undeclared, so this finds fields that the description leaves out.
      expect(ROUTES[name].reply.parse(reply), name).toEqual(reply);
    }
  }
});
