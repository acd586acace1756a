import fc from "fast-check";
import { expect, it } from "vitest";
import { Simulation, Task } from "@/lib/contracts/simulation";
import { valueOf } from "@/test/report-rows";
import { CONDITIONS } from "../episode/conditions";
import { explore } from "./explore";

async function play(task: Task, on = "") {
  const simulation = valueOf(await explore({ task, on }));
  return { ...simulation, at: simulation.steps[simulation.outcome], end: simulation.steps.at(-1) };
}

it.each(Task.options)(
  "marks nothing, and has nothing to recover, when all goes well with %s",
  async (task) => {
    const { steps, at, end } = await play(task);
    expect(Object.values(at.states).map(({ status }) => status)).toEqual(["pass", "pass", "pass", "pass"]);
    expect(at).toBe(end);
    expect(steps.map(({ changed }) => changed)).toEqual(steps.map(() => ({ states: [], obligations: [] })));
  },
);

it.each([
  ["refund", "unavailable", "pass none unknown unknown"],
  ["refund", "definition-unreadable", "unknown none pass unknown"],
  ["refund", "bytes-changed", "pass none fail unknown"],
  ["refund", "allowance-used", "pass none pass fail"],
  ["refund", "ack-lost", "pass unknown pass pass"],
  ["message", "label-only", "pass none fail unknown"],
  ["revenue", "missing-price", "pass pass unknown unknown"],
  ["revenue", "duplicated", "pass pass fail fail"],
  ["revenue", "definition-unreadable", "fail none none none"],
  ["attention", "empty", "pass pass pass pass"],
] as const)("keeps the four states of %s apart under %s, and recovers", async (task, on, statuses) => {
  const { at, end } = await play(task, on);
  const { definition, execution, evidence, release } = at.states;
  expect([definition, execution, evidence, release].map(({ status }) => status).join(" ")).toBe(statuses);
  expect(end?.case?.status).toMatch(/^(completed|released)$/);
});

it("lets the subtotal be said and not the total, until the price arrives", async () => {
  const { at, end, baseline } = await play("revenue", "missing-price");
  expect(baseline.may_say[0]).toContain("total 500 USD");
  expect(at.may_say[0]).toContain("known subtotal 440 USD, from 5 of 6 rows");
  expect(at.may_not_say).toContain("That 440 USD is the whole of “Revenue”.");
  expect(at.changed).toMatchObject({
    states: ["evidence", "release"],
    obligations: ["values:revenue", "values:by-segment"],
  });
  expect(end).toMatchObject({ recovery: true, may_say: baseline.may_say });
});

it.each([
  ["revenue", "zero-filled"],
  ["refund", "lying-receipt"],
] as const)("owns up that it passes %s under %s", async (task, on) => {
  const { at } = await play(task, on);
  expect([at.changed.states, at.unseen.length > 0]).toEqual([[], true]);
});

it("does not let a blocked repeat be told as if nothing had been done", async () => {
  const { at } = await play("refund", "repeated");
  expect(at.may_say).toEqual([
    expect.stringMatching(/further request .* An earlier one is recorded as done/),
  ]);
  expect(at.may_not_say).toContain("That nothing has happened.");
});

it("leaves off what does not apply to the task, and refuses what is no condition", async () => {
  expect((await play("refund", "duplicate-key")).switches.filter(({ on }) => on)).toEqual([]);
  expect(await explore({ task: "refund", on: "constructor" })).toMatchObject({
    refusal: { code: "invalid-request" },
  });
});

it("plays any conditions together", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Task.options),
      fc.subarray(Object.keys(CONDITIONS)),
      async (task, on) => {
        const { steps, outcome } = Simulation.parse(await play(task, on.join()));
        expect(steps.map(({ recovery }) => recovery)).toEqual(steps.map((_, index) => index > outcome));
        // Whatever went wrong, the agent may say that it was done only of a completed action.
        for (const step of steps)
          expect(step.may_say.join().includes("was done")).toBe(step.case?.status === "completed");
      },
    ),
    { seed: 5, numRuns: 120 },
  );
});
