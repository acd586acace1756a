import type { ActionStatus } from "@/lib/contracts/bundle";
import type { ActionFilter } from "@/lib/contracts/queue";
import type { ReleaseState } from "@/lib/contracts/report";
import type { StatementStatus } from "@/lib/contracts/statement";
import { keyOf } from "@/lib/domain/json/digest";
import { searchWords } from "@/lib/domain/text/search-words";
import { fenceOf } from "./fences";
import { Prisma } from "./prisma/client";
import { hasWords } from "./search-cases";

export type CaseFilter = Omit<ActionFilter, "status"> & {
  status?: ActionStatus | ReleaseState | StatementStatus;
};

/** Null if nothing is searched for. */
export function wordsOf({ q }: CaseFilter): string[] | null {
  return q?.trim() ? searchWords(q) : null;
}

/** It names something that has an index of its own. */
export function isNarrow({ run_id, target, ref }: CaseFilter): boolean {
  return (run_id ?? target ?? ref) !== undefined;
}

function equalities(values: Record<string, string | undefined>): Prisma.Sql[] {
  return Object.entries(values).flatMap(([column, value]) =>
    value === undefined ? [] : Prisma.sql`c.${Prisma.raw(column)} = ${value}`,
  );
}

function restsOn(account: string, ref: string): Prisma.Sql {
  const fence = fenceOf({ kind: "source", key: keyOf(ref) });
  return Prisma.sql`c.id IN (SELECT case_id FROM case_links WHERE account_id = ${account} AND fence = ${fence})`;
}

/** Conditions on the row `c`: those that all cases of one shape meet alike, and the rest. */
export function conditionsOf(account: string, filter: CaseFilter): Record<"ofShape" | "ofRow", Prisma.Sql[]> {
  const { status, waiting_on, operation, actor, risk, run_id, target, ref } = filter;
  const words = wordsOf(filter);
  return {
    ofShape: equalities({ status, waiting_on, operation, actor, risk }),
    ofRow: [
      ...equalities({ run_id, target_digest: target === undefined ? undefined : keyOf(target) }),
      ...(ref === undefined ? [] : [restsOn(account, ref)]),
      ...(words ? [hasWords(words)] : []),
    ],
  };
}
