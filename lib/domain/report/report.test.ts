import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { DefinitionDocument } from "@/lib/contracts/definition";
import { invalid, ok } from "@/lib/contracts/result";
import { FEED, HOUR, MANAGER, READER, requested, START, type Data } from "@/test/report-scenario";
import { dismiss, open, receive } from "./commands/deliver";
import { finish } from "./commands/finish";

const total = { id: "takings", tool: "total", from: "sales", value: "amount" } as const;
const sales = {
  key: "sale",
  columns: { sale: "text", customer: "text", amount: "number", sold: "date" },
} as const;
const TAKINGS: DefinitionDocument = { title: "Takings", tables: { sales }, measures: [total] };
const JOINED: DefinitionDocument = {
  title: "Takings",
  tables: { sales, customers: { key: "customer", columns: { customer: "text", segment: "text" } } },
  measures: [
    total,
    { ...total, id: "by-segment", join: { table: "customers", on: "customer" }, group_by: "segment" },
  ],
};

const sale = (id: string, amount: string | null) => [id, "K1", amount, START - 48 * HOUR];
const WHOLE = { rows: [sale("S1", "30"), sale("S2", "70")] };
const GAPPED = { rows: [sale("S1", "30"), sale("S2", null)] };
const UNAVAILABLE = { coverage: { status: "unavailable" } } as const;
const customers = (...segments: string[]) => ({ rows: segments.map((segment) => ["K1", segment]) });

const run = (data: Data = WHOLE) => requested(TAKINGS, { sales: data }).computed();
async function released(data: Data = WHOLE) {
  const report = await run(data);
  expect(report.release({ limited: data !== WHOLE })).toBeUndefined();
  return report;
}

describe("a run", () => {
  it("claims nothing, and cannot be released, until it is computed", () => {
    const report = requested(TAKINGS, { sales: WHOLE });
    expect(report.shown()).toMatchObject({
      execution: "running",
      release: "blocked",
      next: { step: "wait" },
      claims: { measures: [{ known: false, complete: false }] },
    });
    expect(report.release()).toBe("wrong-status");
  });

  it("awaits review when every figure is complete, and says that nobody has released it", async () => {
    const shown = (await run()).shown();
    expect(shown).toMatchObject({
      execution: "completed",
      release: "awaiting-review",
      next: { step: "release" },
    });
    expect(shown.handoff).toMatch(/100.* No manager has released this\.$/);
  });

  it("holds the known figure and not the complete one, and only a repeated key takes both", async () => {
    const report = await requested(JOINED, { sales: GAPPED, customers: customers("A", "B") }).computed();
    expect(report.shown()).toMatchObject({
      execution: "completed",
      release: "blocked",
      next: { step: "mend" },
    });
    expect(report.shown().claims.measures).toEqual([
      { id: "takings", known: true, complete: false },
      { id: "by-segment", known: false, complete: false },
    ]);
    expect(report.verdicts()).toEqual({
      definition: "pass",
      "source:sales": "pass",
      "keys:sales": "pass",
      "coverage:sales": "pass",
      "source:customers": "pass",
      "keys:customers": "fail",
      "coverage:customers": "pass",
      "values:takings": "unknown",
      "values:by-segment": "unknown",
      release: "unknown",
      delivery: "unknown",
    });
  });

  it("fails, rather than show figures, if the stored bytes are not the ones that were asked for", async () => {
    const other = (await run(GAPPED)).events().find(({ result }) => result)?.result;
    const report = requested(TAKINGS, { sales: WHOLE });
    report.command((progress, at) =>
      ok(finish(progress, other ? ok(other) : invalid({ path: "", message: "" }), at)),
    );
    expect(report.shown()).toMatchObject({ execution: "failed", result: null });
    expect(report.shown().errors[0]?.message).toContain("file of sales no longer matches its digest");
  });

  it("keeps the first outcome if it is computed twice", async () => {
    const report = await run();
    report.command((progress, at) => ok(finish(progress, invalid({ path: "", message: "late" }), at)));
    expect(report.shown().execution).toBe("completed");
  });
});

describe("a window", () => {
  const window = { column: "sold", from: "2030-02-01", to: "2030-03-01" };
  const document = { ...TAKINGS, measures: [{ ...total, id: "february", window }, total] };
  const end = Date.parse("2030-03-01T00:00:00Z");

  it.each([
    [end - 1, false],
    [end, true],
  ])(
    "is covered only by data observed from its end on, which is nothing to other measures",
    async (observedAt, complete) => {
      const report = await requested(document, { sales: { ...WHOLE, observedAt } }).computed();
      expect(report.shown().claims.measures.map((each) => each.complete)).toEqual([complete, true]);
    },
  );

  it("goes stale when the same bytes are observed after its end, and not before", async () => {
    const report = await requested(document, { sales: { ...WHOLE, observedAt: end - 9 } }).computed();
    report.publish("sales", { ...WHOLE, observedAt: end - 1 });
    expect(report.shown().release).toBe("blocked");
    report.publish("sales", WHOLE);
    expect(report.shown().stale?.reason).toContain("since the window's end");
  });
});

describe("release", () => {
  it("binds the result's digest, happens once, and answers its own repeat", async () => {
    const report = await run();
    expect(report.release({ result: `sha256:${"0".repeat(64)}` })).toBe("stale-digest");
    expect(report.release({ limited: true })).toBe("wrong-status");
    expect([report.release(), report.release()]).toEqual([undefined, undefined]);
    expect(report.release({ audience: { people: [], groups: ["everyone"] } })).toBe("wrong-status");
    expect(report.events().filter(({ type }) => type === "report.released")).toHaveLength(1);
    expect(report.shown()).toMatchObject({
      release: "released",
      claims: { released: true, delivered: false },
    });
  });

  it("lets a limited report out only as limited, with its limits in the sentence", async () => {
    const report = await run(GAPPED);
    expect(report.release()).toBe("obligations-unmet");
    expect(report.release({ limited: true })).toBeUndefined();
    expect(report.release()).toBe("wrong-status");
    expect(report.shown()).toMatchObject({
      release: "released-limited",
      claims: { released: true, measures: [{ known: true, complete: false }] },
    });
    expect(report.shown().handoff).toMatch(/1 of 2 rows/);
    report.command((progress, at) => ok(open(progress, READER, [], at)));
    expect(report.shown().next).toEqual({ step: "mend", message: expect.stringContaining("Fill in amount") });
  });

  it("has nothing to release when no figure can be given", async () => {
    expect((await run(UNAVAILABLE)).release({ limited: true })).toBe("obligations-unmet");
  });
});

describe("staleness", () => {
  it("follows new data, even if the old comes back before anybody looks", async () => {
    const report = await released();
    report.publish("sales", GAPPED);
    report.publish("sales", WHOLE);
    expect(report.shown()).toMatchObject({
      release: "stale",
      next: { step: "rerun" },
      claims: { released: false },
    });
    expect(report.shown().handoff).toMatch(/^Stale, and not to be relied on\. .*100/);
    expect(report.invalidations()).toEqual([
      "source:sales source-changed",
      "keys:sales upstream",
      "coverage:sales upstream",
      "values:takings upstream",
      "release upstream",
    ]);
    expect(report.events().at(-1)).toMatchObject({
      type: "report.stale",
      data: { was: "released" },
      causedBy: 4,
    });
  });

  it("follows a new definition, and bars a release", async () => {
    const report = await run();
    report.redefine();
    expect(report.release()).toBe("wrong-status");
    expect(report.invalidations()[0]).toBe("definition definition-changed");
  });

  it("follows the same bytes being declared partial, but not their being pushed again", async () => {
    const report = await released();
    report.publish("sales", WHOLE);
    expect([report.shown().release, report.events().length]).toEqual(["released", 3]);
    report.publish("sales", { coverage: { status: "partial", seen: 2, expected: 9 } });
    expect(report.shown().release).toBe("stale");
  });

  it("takes a limited release with it when a table that gave no figure is mended", async () => {
    const report = await requested(JOINED, { sales: WHOLE, customers: customers("A", "B") }).computed();
    report.release({ limited: true });
    report.publish("customers", customers("A"));
    expect(report.shown()).toMatchObject({ release: "stale", claims: { released: false } });
    expect(report.shown().claims.measures[0]).toEqual({ id: "takings", known: false, complete: false });
  });

  it("does not follow an outage, which only suspends the claims", async () => {
    const report = await released();
    report.publish("sales", UNAVAILABLE);
    expect(report.shown()).toMatchObject({ release: "released", claims: { released: false } });
    expect(report.shown().handoff).toContain("sales has become unavailable");
    report.publish("sales", WHOLE);
    expect(report.shown()).toMatchObject({ release: "released", doubt: null, claims: { released: true } });
  });

  it("agrees with a plain model on random histories, however late they are heard", async () => {
    const NEWS = {
      same: WHOLE,
      other: GAPPED,
      outage: UNAVAILABLE,
      partial: { ...WHOLE, coverage: { status: "partial" } },
    } as const;
    const move = fc.constantFrom(
      "same",
      "same",
      "outage",
      "outage",
      "look",
      "release",
      "other",
      "partial",
      "redefine",
    );
    await fc.assert(
      fc.asyncProperty(fc.array(move, { maxLength: 8 }), async (moves) => {
        const report = await run();
        const model = { stale: false, down: false, released: false };
        for (const each of moves) {
          if (each === "look") report.shown();
          else if (each === "release") report.release();
          else if (each === "redefine") report.redefine();
          else report.publish("sales", NEWS[each]);

          model.released ||= each === "release" && !model.stale && !model.down;
          model.stale ||= ["other", "partial", "redefine"].includes(each);
          model.down = each === "outage" || (model.down && each !== "same");
        }
        const unreleased = model.down ? "blocked" : "awaiting-review";
        expect(report.shown()).toMatchObject({
          release: model.stale ? "stale" : model.released ? "released" : unreleased,
          claims: { released: model.released && !model.stale && !model.down },
        });
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});

describe("delivery", () => {
  type Report = Awaited<ReturnType<typeof run>>;
  const opens = (report: Report, by: { kind: "person"; id: string; name: string }, groups: string[] = []) => {
    report.command((progress, at) => ok(open(progress, by, groups, at)));
    return report.shown().delivery.state;
  };
  const receipt = (report: Report, recipient: string, result = report.digest()) =>
    report.command((progress, at) => receive(progress, { by: FEED, result, recipient, person: null }, at));

  it("needs somebody of the audience, other than the manager who released it", async () => {
    expect(opens(await run(), READER)).toBe("not-released");
    const report = await released();
    expect(opens(report, { ...READER, id: "per_other" })).toBe("pending");
    expect(opens(report, MANAGER, ["finance"])).toBe("pending");
    expect(opens(report, { ...READER, id: "per_other" }, ["finance"])).toBe("delivered");
    expect(report.shown()).toMatchObject({ claims: { delivered: true }, next: { step: "none" } });
  });

  it("counts the manager's own opening if it is meant for nobody else", async () => {
    const report = await run();
    report.release({ audience: { people: [MANAGER], groups: [] }, toSelf: true });
    expect(opens(report, MANAGER)).toBe("delivered");
  });

  it("takes a receipt only for the released result and its audience", async () => {
    expect(receipt(await run(), "finance")).toBe("wrong-status");
    const report = await released();
    expect(receipt(report, "finance", "sha256:other")).toBe("stale-digest");
    expect(receipt(report, "sales-team")).toBe("invalid-request");
    expect(receipt(report, "finance")).toBeUndefined();
    expect(report.shown().delivery.delivered).toMatchObject({ how: "receipt", by: FEED, late: false });
  });

  it("is overdue from its deadline, stale or not, and a late opening says that it was late", async () => {
    const report = await released();
    report.pass(HOUR - 2);
    report.publish("sales", GAPPED);
    expect(report.shown().delivery.state).toBe("pending");
    report.pass(1);
    expect([report.shown().delivery.state, report.verdicts().delivery]).toEqual(["overdue", "fail"]);
    opens(report, READER);
    expect([report.shown().delivery.delivered?.late, report.verdicts().delivery]).toEqual([true, "pass"]);
  });

  it("is not delivered by being dismissed", async () => {
    const report = await released();
    const dismisses = () =>
      report.command((progress, at) => dismiss(progress, MANAGER, "Nobody needs it.", at));
    expect(dismisses()).toBe("wrong-status");
    report.pass(HOUR);
    dismisses();
    expect(report.shown()).toMatchObject({ delivery: { state: "dismissed" }, claims: { delivered: false } });
  });
});
