import type { ActionStatus, Bundle, Execution, Saw } from "@/lib/contracts/bundle";

export const PERMIT_END = "2030-01-01T00:05:00.000Z";
const at = "2030-01-01T00:00:00.000Z";

export const reported = (result: "succeeded" | "failed" | "unknown") => ({
  report: { result, detail: null, provider_ref: null, at },
});

export const sighted = (...sights: Saw[]) => ({
  sightings: sights.map((saw, n) => ({
    observation: `obs_${n}`,
    saw,
    provider_ref: `re_${n}`,
    by: { kind: "observer", id: null, name: "billing" } as const,
    at,
  })),
});

export const resolved = (result: "completed" | "failed", overruled = false) => ({
  resolution: {
    result,
    system: "the ledger",
    evidence: "Looked.",
    by: { kind: "person", id: null, name: "Operator" } as const,
    at,
    overruled,
  },
});

/** The parts of a started action's bundle that an investigation reads. */
export function started(status: ActionStatus, execution: Partial<Execution> = {}) {
  return {
    actor: "support-bot",
    status,
    approval: { state: "not-required", decisions: [], requirements: [] },
    execution: {
      state: "started",
      settled_by: null,
      permit_expires_at: PERMIT_END,
      report: null,
      sightings: [],
      resolution: null,
      ...execution,
    },
  } as unknown as Bundle;
}

export const unstarted = (status: ActionStatus) =>
  started(status, { state: "not-started", permit_expires_at: null });
