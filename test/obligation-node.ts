import type { Obligation } from "@/lib/contracts/obligation";

/** An obligation as the API shows it. It passes unless `more` says otherwise. */
export const node = (id: string, depends_on: string[] = [], more: Partial<Obligation> = {}): Obligation => ({
  id,
  status: "pass",
  depends_on,
  blocked_by: [],
  reason: "",
  remedy: null,
  waiting_on: null,
  scope: {},
  evidence_version: null,
  observed_at: null,
  verifier: "test@1",
  waivable: false,
  waived: null,
  invalidated: null,
  ...more,
});
