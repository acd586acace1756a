-- AlterTable
ALTER TABLE "cases" ADD COLUMN "erased_at" TIMESTAMPTZ(3),
ADD COLUMN "guards_until" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "observations" ADD COLUMN "case_id" TEXT,
ADD COLUMN "target_digest" TEXT;

-- AlterTable
ALTER TABLE "incidents" ADD COLUMN "target_digest" TEXT;

-- AlterTable
ALTER TABLE "traces" ADD COLUMN "erased_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "erasures" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "result" TEXT NOT NULL,
    "expired_before" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "turn_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "erasures_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "erasure_items" (
    "erasure_id" TEXT NOT NULL,
    "n" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "item_id" TEXT NOT NULL,

    CONSTRAINT "erasure_items_pkey" PRIMARY KEY ("erasure_id","n")
);

-- CreateTable
CREATE TABLE "tombstones" (
    "account_id" TEXT NOT NULL,
    "item_id" TEXT NOT NULL,
    "erasure_id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tombstones_pkey" PRIMARY KEY ("account_id","item_id")
);

-- CreateTable
CREATE TABLE "holds" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "holds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "retentions" (
    "account_id" TEXT NOT NULL,
    "days" INTEGER NOT NULL,
    "next_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "retentions_pkey" PRIMARY KEY ("account_id")
);

-- CreateIndex
CREATE INDEX "erasures_account_id_created_at_id_idx" ON "erasures"("account_id", "created_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "holds_account_id_kind_key_key" ON "holds"("account_id", "kind", "key");

-- CreateIndex
CREATE INDEX "observations_case_id_idx" ON "observations"("case_id");

-- AddForeignKey
ALTER TABLE "erasure_items" ADD CONSTRAINT "erasure_items_erasure_id_fkey" FOREIGN KEY ("erasure_id") REFERENCES "erasures"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tombstones" ADD CONSTRAINT "tombstones_erasure_id_fkey" FOREIGN KEY ("erasure_id") REFERENCES "erasures"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE INDEX "erasures_running" ON "erasures" ("turn_at") WHERE "finished_at" IS NULL;
CREATE INDEX "cases_guarding" ON "cases" ("guards_until") WHERE "guards_until" IS NOT NULL;
CREATE INDEX "cohort_members_runs" ON "cohort_members" ("run_id") WHERE "run_id" IS NOT NULL;
CREATE INDEX "incidents_without_action" ON "incidents" ("observation_id") WHERE "case_id" IS NULL;

-- What takes the place of an erased request id, so that it stays used. No request id that is given can hold a tab.
CREATE FUNCTION erased_name(p_name text) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT E'erased\t' || encode(sha256(convert_to(p_name, 'UTF8')), 'hex')
$$;

-- The materials and records that a part of a statement's history names, and so may quote.
CREATE FUNCTION ids_named_in(p_body text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
  SELECT ARRAY(SELECT DISTINCT found[1] FROM regexp_matches(p_body, '(?:mat|rec)_[0-9a-z]{22}', 'g') found)
$$;
CREATE INDEX "contents_naming" ON "contents" USING GIN (ids_named_in("body")) WHERE starts_with("case_id", 'stm_');

CREATE FUNCTION statements_naming(p_id text) RETURNS SETOF text LANGUAGE sql STABLE SET enable_seqscan = off AS $$
  SELECT DISTINCT case_id FROM contents WHERE starts_with(case_id, 'stm_') AND ids_named_in(body) @> ARRAY[p_id]
$$;

-- Finds the actions that cite a source, or one version of it, by a word that `citationWords` has put among theirs.
CREATE FUNCTION citing(p_account text, p_source text, p_version text) RETURNS tsquery LANGUAGE sql IMMUTABLE AS $$
  SELECT ('''' || regexp_replace(
    '#' || p_account || ' ' || p_source || coalesce(' ' || p_version, ''), '([''\\])', '\\\1', 'g') || '''')::tsquery
$$;

-- Left alone, the planner would read the table in the hope of an early match.
CREATE FUNCTION is_cited(p_account text, p_source text, p_version text) RETURNS boolean
LANGUAGE sql STABLE SET enable_seqscan = off AS $$
  SELECT EXISTS (SELECT FROM case_words WHERE words @@ citing(p_account, p_source, p_version))
$$;

-- Invariants ------------------------------------------------------------------------------------------

ALTER TABLE "cases" ADD CONSTRAINT "cases_erased_when_closed" CHECK (
  "erased_at" IS NULL OR "status" NOT IN ('needs-review', 'authorized', 'executing', 'unresolved', 'awaiting-review')
);

-- Only a transaction that has said that it is an erasure may overwrite these.
CREATE FUNCTION is_erasing() RETURNS boolean LANGUAGE sql STABLE AS $$
  SELECT coalesce(current_setting('obligo.erasing', true) = 'on', false)
$$;

CREATE OR REPLACE TRIGGER never_rewritten BEFORE UPDATE ON "observations"
  FOR EACH STATEMENT WHEN (NOT is_erasing()) EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE OR REPLACE TRIGGER never_rewritten BEFORE UPDATE ON "run_answer_texts"
  FOR EACH STATEMENT WHEN (NOT is_erasing()) EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE OR REPLACE TRIGGER never_rewritten BEFORE UPDATE ON "cohort_verdicts"
  FOR EACH STATEMENT WHEN (NOT is_erasing()) EXECUTE FUNCTION refuse_change('content can be erased, but not changed');

CREATE OR REPLACE TRIGGER append_only
  BEFORE UPDATE OF "id", "account_id", "subject", "at" OR DELETE OR TRUNCATE ON "desk_notes"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('notes are append-only');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "desk_notes"
  FOR EACH STATEMENT WHEN (NOT is_erasing()) EXECUTE FUNCTION refuse_change('notes are append-only');

CREATE OR REPLACE TRIGGER append_only
  BEFORE UPDATE OF "id", "account_id", "run_id", "actor", "at" OR DELETE OR TRUNCATE ON "run_answers"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "run_answers"
  FOR EACH STATEMENT WHEN (NOT is_erasing()) EXECUTE FUNCTION refuse_change('history is append-only');

CREATE OR REPLACE TRIGGER append_only
  BEFORE UPDATE OF "id", "account_id", "run_id", "outcome", "by", "at" OR DELETE OR TRUNCATE ON "run_grades"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "run_grades"
  FOR EACH STATEMENT WHEN (NOT is_erasing()) EXECUTE FUNCTION refuse_change('history is append-only');
