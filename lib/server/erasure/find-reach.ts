import type { Erasable } from "@/lib/contracts/erasure";
import { idsByKind } from "@/lib/domain/erasure/tally";
import { keyOf } from "@/lib/domain/json/digest";
import { readCitationWord, type Cited } from "../store/citation-words";
import type { Transaction } from "../store/database";
import { COHORTS_FENCE, fenceOf, subjectFence } from "../store/fences";
import type { StateView } from "../store/prisma/client";
import { readRevisionBody } from "../store/stored-action";
import { DATASETS_OF_FILE } from "./erasable-rows";

/** What else changes when some things are erased. */
export interface Reach {
  /** Every source and version that the actions cite or once cited. */
  cited: Cited[];
  /** The records that the statements wrote, and the published views of their subjects. */
  records: { id: string; subject: string }[];
  views: StateView[];
  /** Those that have one of the files as a version. */
  datasets: string[];
  /** All that guard these, besides the account's. */
  fences: string[];
}

async function findCited(db: Transaction, actions: string[]): Promise<Cited[]> {
  const words = await db.$queryRaw<{ lexeme: string }[]>`
    SELECT DISTINCT word.lexeme FROM case_words w, unnest(w.words) word
    WHERE w.case_id = ANY (${actions}::text[]) AND starts_with(word.lexeme, '#')`;
  const earlier = await db.$queryRaw<{ body: string }[]>`
    SELECT k.body FROM case_states s JOIN contents k USING (case_id)
    WHERE s.case_id = ANY (${actions}::text[]) AND k.part = 'revision' AND k.seq < s.revision_seq`;
  return [
    ...words.map(({ lexeme }) => readCitationWord(lexeme)),
    ...earlier.flatMap(({ body }) =>
      readRevisionBody(body).versions.map(([ref, version]) => ({ source: keyOf(ref), version })),
    ),
  ];
}

export async function findReach(db: Transaction, accountId: string, going: Erasable[]): Promise<Reach> {
  const ids = idsByKind(going);
  const cited = await findCited(db, ids.get("action") ?? []);
  const records = await db.record.findMany({
    where: { caseId: { in: ids.get("statement") ?? [] } },
    select: { id: true, subject: true },
  });
  const subjects = records.map(({ subject }) => subject);
  const views = await db.stateView.findMany({ where: { accountId, subject: { in: subjects } } });
  const datasets = await db.$queryRaw<{ name: string; id: string }[]>`
    SELECT DISTINCT d.name, d.source_id AS id FROM files x, LATERAL (SELECT d.* FROM ${DATASETS_OF_FILE}) d
    WHERE x.id = ANY (${ids.get("file") ?? []}::text[])`;

  const sources = [...cited.map(({ source }) => source), ...[...views, ...datasets].map(({ id }) => id)];
  const fences = [
    COHORTS_FENCE,
    ...subjects.map(subjectFence),
    ...sources.map((key) => fenceOf({ kind: "source", key })),
  ];
  return { cited, records, views, datasets: datasets.map(({ name }) => name), fences: [...new Set(fences)] };
}
