// One of the two sizes: its server, who is signed in, and what its requests need to know of its data.
import assert from "node:assert/strict";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { signInOverHttp } from "@/test/sign-in";
import { type Call, loadClient } from "../load-client";
import { AUDITOR, REVIEWER } from "./seed";

export interface Sample {
  id: string;
  run_id: string;
  /** The number in its target, request id and refs. */
  order: string;
}

interface Facts {
  account: string;
  /** When the last action was proposed, which is the data's today. */
  latest: Date;
  /** Refunds from all over the history, so that no round finds its case in memory because of the last. */
  open: Sample[];
  completed: Sample[];
  unresolved: Sample[];
}

export interface Side extends Facts {
  databaseUrl: string;
  reviewer: Call;
  auditor: Call;
}

/** One request of the console, made ready for a side. Each call makes it once, and checks the answer. */
export interface Request {
  group: "inbox" | "filters" | "search" | "case page" | "desk" | "overview";
  name: string;
  prepare: (side: Side) => Promise<Ask> | Ask;
}

export type Ask = (round: number) => Promise<void>;

export function sampleOf(samples: Sample[], round: number): Sample {
  const sample = samples[round % samples.length];
  assert.ok(sample);
  return sample;
}

const samples = (status: string): string => `(
  SELECT json_agg(json_build_object('id', id, 'run_id', run_id, 'order', substr(request_id, 6))) FROM (
    SELECT * FROM cases WHERE status = '${status}' AND operation = 'refund.create' AND actor = 'billing-agent'
      AND request_id LIKE 'call-1%' AND (status <> 'needs-review' OR review_rules = '{over-100}')
    ORDER BY right(id, 6) LIMIT 500) some_)`;

const FACTS = `
  SELECT (SELECT account_id FROM cases LIMIT 1) AS account, max(created_at) AS latest,
    ${samples("needs-review")} AS open, ${samples("completed")} AS completed, ${samples("unresolved")} AS unresolved
  FROM cases`;

export async function openSide(url: string, databaseUrl: string): Promise<Side> {
  const [facts] = (await withConnection(databaseUrl, (db) => db.query<Facts>(FACTS))).rows;
  assert.ok(facts);
  const reviewer = loadClient(url, await signInOverHttp(url, REVIEWER));
  const auditor = loadClient(url, await signInOverHttp(url, AUDITOR));
  return { ...facts, databaseUrl, reviewer, auditor };
}
