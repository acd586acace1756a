import type { Transaction } from "./database";
import { Prisma } from "./prisma/client";

/** Up to this many matches are fetched and sorted. More are better met by walking the list's order. */
const FEW = 5000;

/** Words hold only letters and digits, so nothing in them is tsquery syntax. */
const prefixes = (words: string[]): Prisma.Sql =>
  Prisma.sql`${words.map((word) => `'${word}':*`).join(" & ")}::tsquery`;

/** Asks the case `c` alone, and never the search index. */
export function hasWords(words: string[]): Prisma.Sql {
  if (words.length === 0) return Prisma.sql`false`;
  return Prisma.sql`(SELECT words @@ ${prefixes(words)} FROM case_words WHERE case_id = c.id)`;
}

/** Those that PostgreSQL's statistics do not know to begin the words of many cases. */
async function rareAmong(db: Transaction, words: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ word: string }[]>`
    WITH common AS MATERIALIZED (
      SELECT lexeme, share * (SELECT reltuples FROM pg_class WHERE oid = 'case_words'::regclass) AS cases
      FROM pg_stats, unnest(most_common_elems::text::text[], most_common_elem_freqs) elements (lexeme, share)
      WHERE schemaname = current_schema() AND tablename = 'case_words' AND attname = 'words')
    SELECT word FROM unnest(${words}::text[]) word
    WHERE (SELECT coalesce(sum(cases), 0) FROM common WHERE starts_with(lexeme, word)) <= ${FEW}`;
  return rows.map(({ word }) => word);
}

/**
 * Ids among which are all the cases with these words, in any account; null if they are many. The index gathers every
 * case of every prefix that it is given, so beside a rare word it is not given the common ones.
 */
export async function findFewWith(db: Transaction, words: string[]): Promise<string[] | null> {
  if (words.length === 0) return [];
  const rare = await rareAmong(db, words);
  if (rare.length === 0 && words.length === 1) return null;
  // The planner takes any prefix to be common, and would read the table. So it is shown neither words nor limit.
  const rows = await db.$queryRaw<{ case_id: string }[]>`
    WITH found AS MATERIALIZED (
      SELECT case_id FROM case_words WHERE words @@ (SELECT ${prefixes(rare.length > 0 ? rare : words)}))
    SELECT case_id FROM found LIMIT ${FEW + 1}`;
  return rows.length > FEW ? null : rows.map(({ case_id }) => case_id);
}
