import { beforeAll, describe, expect, it } from "vitest";
import { createCohort } from "@/lib/domain/trace/cohort";
import { assembleTrace } from "@/lib/domain/trace/assemble-trace";
import { compileProperties, readProperties } from "@/lib/domain/trace/properties";
import { readTraces } from "@/lib/domain/trace/read-traces";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { tracesOf } from "@/test/trace-account";
import { event } from "@/test/trace-scenario";
import { SAMPLE_PROPERTIES, SAMPLE_TRIALS, sampleEventLines } from "../sample/sample-traces";

const api = useApi();
const AUTHORIZED = { id: "authorized", version: 1, kind: "authorized" };
const from = (name) => ({ kind: "collection", name });

describe("a cohort of the sample trials", () => {
  const lines = sampleEventLines(SAMPLE_TRIALS["prompt-v1"], 0);
  let account, traces, cohort, params;
  const list = (query) => account.admin.call("GET /cohorts/{id}/traces", { params, query });

  beforeAll(async () => {
    account = await newAccount(api);
    traces = tracesOf(account);
    await traces.upload("v1", lines);
    await account.admin.call("PUT /property-sets/{name}", {
      params: { name: "refunds" },
      document: SAMPLE_PROPERTIES,
    });
    cohort = await traces.judge(from("v1"), "refunds");
    params = { id: cohort.id };
  });

  it("has the figures that the command gives", () => {
    const { document } = readProperties({ text: SAMPLE_PROPERTIES, format: "yaml" }).value;
    const inMemory = createCohort(compileProperties(document));
    for (const [id, part] of readTraces("f", lines).value.parts) inMemory.add(assembleTrace(id, [part]));
    const { properties, ...figures } = inMemory.result();
    expect(cohort.figures).toEqual({
      ...figures,
      properties: properties.map(({ findings: _, ...each }) => each),
    });
    expect(cohort.figures.hidden_failures).toMatchObject({ count: 8, of: 28 });
    expect(cohort.figures.outcome).toEqual({ pass: 28, fail: 11, unknown: 1 });
    expect(cohort.figures.properties[1].joint).toEqual({
      pass: { pass: 22, fail: 5, unknown: 1 },
      fail: { pass: 8, fail: 3, unknown: 0 },
      unknown: { pass: 0, fail: 0, unknown: 1 },
    });
  });

  it("opens each cell of each joint table on just its traces", async () => {
    for (const { id: property, joint } of cohort.figures.properties)
      for (const [outcome, tally] of Object.entries(joint))
        for (const [status, count] of Object.entries(tally))
          expect(
            (await list({ property, outcome, status })).items,
            `${property} ${outcome} ${status}`,
          ).toHaveLength(count);
  });

  it("pages through every trace once, hidden failures first", async () => {
    const seen = [];
    for (let cursor; cursor !== null;) {
      const page = await list({ property: "read-before-refund", limit: 7, cursor });
      seen.push(...page.items);
      cursor = page.next_cursor;
    }
    expect(new Set(seen.map(({ number }) => number)).size).toBe(40);
    const standing = ({ outcome, objections }) =>
      `${outcome}/${objections.find(({ property }) => property === "read-before-refund")?.status ?? "pass"}`;
    expect([...new Set(seen.map(standing))]).toEqual([
      "pass/fail",
      "fail/fail",
      "pass/unknown",
      "unknown/unknown",
      "pass/pass",
      "fail/pass",
    ]);
  });

  it("gives a trace with its decisive events", async () => {
    const [{ number }] = (await list({ property: "authorized" })).items;
    const { name, objections, trace } = await account.admin.call("GET /cohorts/{id}/traces/{number}", {
      params: { ...params, number },
    });
    expect(name).toBe("task-3.trial-2");
    expect(objections[0].events.map((id) => trace.events.find((each) => each.id === id).type)).toEqual([
      "authorized",
      "revoked",
      "committed",
    ]);
    for (const absent of ["0", "41", "x"])
      expect(
        (
          await account.admin.send("GET /cohorts/{id}/traces/{number}", {
            params: { ...params, number: absent },
          })
        ).status,
      ).toBe(404);
  });

  it("previews a draft, counts the verdicts that it changes, and stores nothing", async () => {
    const document = `${SAMPLE_PROPERTIES.replace("5m", "10m")}  - {id: new, version: 1, kind: never, when: 'event.type == "revoked"'}`;
    const { judged, of, properties } = await account.admin.call("POST /cohorts/{id}/previews", {
      params,
      document,
    });
    expect([judged, of, properties.map(({ changed }) => changed)]).toEqual([40, 40, [0, 0, 1, null]]);
    expect(properties[3].findings[0]).toMatchObject({ number: 10, status: "fail", events: ["approvals-2"] });
    expect(await traces.read(cohort)).toEqual(cohort);
    const { errors } = await account.admin.refused("POST /cohorts/{id}/previews", {
      params,
      document: document.replace("revoked", "revokd"),
    });
    expect(errors).toMatchObject([{ path: "properties[3].when", line: 21 }]);
  });

  it("is compared only by rules that are the same in both, and says what it shares", async () => {
    await traces.saveProperties("other", AUTHORIZED, {
      id: "acknowledged",
      version: 1,
      kind: "never",
      when: "false",
    });
    const again = await traces.judge({ kind: "cohort", id: cohort.id }, "other");
    const comparison = await account.admin.call("GET /cohorts/{id}/comparisons/{other}", {
      params: { ...params, other: again.id },
    });
    expect(comparison.properties).toMatchObject([{ id: "authorized", rates: { fail: { difference: 0 } } }]);
    expect(comparison.not_compared.map(({ id }) => id)).toEqual(["read-before-refund", "acknowledged"]);
    expect(comparison.limits[0]).toContain("share 40 traces");
  });

  it("lets no trace leave, even by SQL, and is not found from another account", async () => {
    await expect(api.runtime.pool.query("DELETE FROM cohort_members WHERE number = 1")).rejects.toThrow(
      "no trace leaves",
    );
    expect((await account.admin.refused("DELETE /collections/{name}", { params: { name: "v1" } })).code).toBe(
      "conflict",
    );
    const stranger = await newAccount(api);
    await tracesOf(stranger).saveProperties("p", AUTHORIZED);
    expect((await stranger.admin.send("GET /cohorts/{id}/traces", { params })).status).toBe(404);
    const body = { name: "Theirs", source: { kind: "cohort", id: cohort.id }, properties: "p" };
    expect((await stranger.admin.refused("POST /cohorts", { body })).errors[0].path).toBe("source.id");
  });
});

it("stays as it was made when late events, traces and properties come, and goes only whole", async () => {
  const account = await newAccount(api);
  const traces = tracesOf(account);
  const of = (trace, ...events) => events.map((each) => ({ trace, ...each }));
  await traces.saveProperties("p", AUTHORIZED);
  await traces.upload(
    "c",
    of("t", event("b1", "committed", { caused_by: ["g1"] }), event("b2", "completed")),
  );
  const early = await traces.judge(from("c"), "p");

  await traces.upload("c", [...of("t", event("g1", "authorized")), ...of("u", event("b1", "committed"))]);
  await traces.saveProperties("p", { ...AUTHORIZED, version: 2 });
  const late = await traces.judge(from("c"), "p");
  expect(late.figures.properties).toMatchObject([{ version: 2, pass: 1, fail: 1, unknown: 0 }]);
  expect((await traces.read(early)).figures.properties).toMatchObject([
    { version: 1, pass: 0, fail: 0, unknown: 1 },
  ]);
  const pinned = await account.admin.call("GET /cohorts/{id}/traces/{number}", {
    params: { id: early.id, number: "1" },
  });
  expect([pinned.trace.events.length, pinned.properties]).toEqual([2, [AUTHORIZED]]);

  for (const { id } of [early, late]) await account.admin.call("DELETE /cohorts/{id}", { params: { id } });
  await account.admin.call("DELETE /collections/{name}", { params: { name: "c" } });
  const history = await api.runtime.prisma.accountEvent.findMany({
    where: { accountId: account.id },
    orderBy: { seq: "asc" },
  });
  expect(history.slice(-3).map(({ type }) => type)).toEqual([
    "cohort.deleted",
    "cohort.deleted",
    "collection.deleted",
  ]);
});

it("goes on from its last verdict after a process has died, and fails one that keeps dying", async () => {
  const account = await newAccount(api);
  const traces = tracesOf(account);
  await traces.saveProperties("p", AUTHORIZED);
  await traces.upload(
    "c",
    Array.from({ length: 450 }, (_, n) => ({ trace: n, ...event("a1", n % 3 ? "completed" : "committed") })),
  );
  const whole = await traces.judge(from("c"), "p");
  expect(whole.figures.properties).toMatchObject([{ pass: 300, fail: 150 }]);

  const breakOff = async (tries) => {
    await api.runtime.pool.query(
      `WITH lost AS (DELETE FROM cohort_verdicts WHERE cohort_id = $1 AND number > 130)
       UPDATE cohorts SET status = 'judging', result = NULL, judged = 130, tries = $2, lease_until = now() WHERE id = $1`,
      [whole.id, tries],
    );
    return traces.judged(whole);
  };
  expect(await breakOff(1)).toEqual(whole);
  expect(await breakOff(3)).toMatchObject({
    status: "failed",
    figures: null,
    failure: expect.stringContaining("broke off"),
  });
  expect((await account.admin.refused("GET /cohorts/{id}/traces", { params: { id: whole.id } })).code).toBe(
    "wrong-status",
  );
});

it("gives the same cohort for a repeated request, and says why it cannot make one", async () => {
  const account = await newAccount(api);
  const traces = tracesOf(account);
  await traces.saveProperties("p", AUTHORIZED);
  await traces.upload("c", [{ trace: "t", ...event("a1", "completed") }]);
  const body = { name: "Once", source: from("c"), properties: "p", request_id: "r" };
  const make = (more) => account.observer.send("POST /cohorts", { body: { ...body, ...more } });
  const replies = await Promise.all([make(), make()]);
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 201]);
  expect(replies[0].body.id).toBe(replies[1].body.id);
  expect((await make({ name: "Twice" })).body.code).toBe("request-id-reused");

  const detail = async (more) => (await make({ request_id: "s", ...more })).body.detail;
  expect(await detail({ source: from("none") })).toBe("source.name: names no collection of this account");
  expect(await detail({ properties_version: 2 })).toContain(
    "no property set of this account with that version",
  );
  expect(await detail({ source: { ...from("c"), until: "2020-01-01T00:00:00+02:00" } })).toBe(
    "source: has no traces in that period",
  );
  expect((await account.admin.call("GET /cohorts")).items).toHaveLength(1);
});

it("keeps an id and version for one rule, in all versions of a property set", async () => {
  const traces = tracesOf(await newAccount(api));
  const never = (version, when, more) =>
    traces.saveProperties("p", { id: "x", version, kind: "never", when, ...more });
  await never(1, "true");
  await never(2, "false");
  expect((await never(1, "1 > 2")).body.detail).toContain(
    "version 1 of x was saved with another rule. Make this one version 3",
  );
  expect((await never(1, "true", { description: "Restored, and reworded" })).body.version).toBe(3);
});
