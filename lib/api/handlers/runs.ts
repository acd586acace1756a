import { ok } from "@/lib/contracts/result";
import type { RUN_ROUTES } from "@/lib/contracts/routes/run-routes";
import { completeRun } from "@/lib/server/runs/complete-run";
import { getRun } from "@/lib/server/runs/get-run";
import { getRunTrace } from "@/lib/server/runs/get-run-trace";
import { gradeRun } from "@/lib/server/runs/grade-run";
import { listRecentRuns } from "@/lib/server/runs/list-recent-runs";
import { listRunCalls } from "@/lib/server/runs/list-run-calls";
import type { Handlers } from "../handler";

export const RUN_HANDLERS: Handlers<keyof typeof RUN_ROUTES> = {
  "POST /runs/{id}/complete": async ({ runtime, member, params, body }) => {
    const done = await completeRun(runtime, member, params.id, body);
    return done.ok ? { ...ok(done.value.answer), existed: done.value.existed } : done;
  },
  "GET /runs": ({ runtime, member }) => listRecentRuns(runtime, member),
  "GET /runs/{id}": ({ runtime, member, params, query }) => getRun(runtime, member, params.id, query),
  "GET /runs/{id}/calls": ({ runtime, member, params, query }) =>
    listRunCalls(runtime, member, params.id, query),
  "GET /runs/{id}/trace": ({ runtime, member, params }) => getRunTrace(runtime, member, params.id),
  "POST /runs/{id}/grades": async ({ runtime, member, params, body }) => {
    const done = await gradeRun(runtime, member, params.id, body);
    return done.ok ? { ...ok(done.value.grade), existed: done.value.existed } : done;
  },
};
