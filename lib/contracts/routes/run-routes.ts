import { z } from "zod";
import { pageOf } from "../fields";
import {
  CompleteRun,
  GradeRun,
  RecentRun,
  RecordedAnswer,
  Run,
  RunCall,
  RunCallFilter,
  RunGrade,
  RunQuery,
} from "../run";
import { Trace } from "../trace";
import type { RouteTable } from "./route";

const access = { to: "account", permission: "action.read" } as const;

export const RUN_ROUTES = {
  "POST /runs/{id}/complete": {
    summary: "Record an agent's final answer to a turn. The run stays open for more calls and answers",
    access: { to: "account", permission: "action.run" },
    body: CompleteRun,
    reply: RecordedAnswer,
    creates: "once",
  },
  "GET /runs": {
    summary: "List the runs that were active last",
    access,
    reply: z.object({ items: z.array(RecentRun) }),
  },
  "GET /runs/{id}": {
    summary: "Get one answer of a run, beside a tally of its calls then and now",
    access,
    query: RunQuery,
    reply: Run,
  },
  "GET /runs/{id}/calls": {
    summary: "List a run's calls in order",
    access,
    query: RunCallFilter,
    reply: pageOf(RunCall),
  },
  "GET /runs/{id}/trace": {
    summary: "Read a run as a trace, as far as it has come",
    access: { to: "account", permission: "trace.read" },
    reply: Trace,
  },
  "POST /runs/{id}/grades": {
    summary: "Say whether a run reached its goal. The latest grade counts",
    access: { to: "account", permission: "trace.judge" },
    body: GradeRun,
    reply: RunGrade,
    creates: "once",
  },
} satisfies RouteTable;
