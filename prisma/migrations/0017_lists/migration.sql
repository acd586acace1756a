-- Cases by shape ----------------------------------------------------------------------------------------

-- With a case's status, operation and actor, this is all that decides which views and filters of the inbox hold it.
-- In plpgsql, so that it is not unfolded into every statement that writes a case.
CREATE FUNCTION traits_of(p_kind text, p_risk text, p_waiting_on text, p_wanted jsonb) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
BEGIN
  RETURN hashtextextended(concat_ws(' ', p_kind, p_risk, p_waiting_on, p_wanted), 0);
END $$;

-- It also finds the cases of a status, so a save has no more entries to write than before.
DROP INDEX "cases_account_id_status_created_at_id_idx";
CREATE INDEX "cases_by_shape" ON "cases" (
  "account_id", "status", "operation", "actor", traits_of("kind", "risk", "waiting_on", "wanted"),
  (CASE WHEN "status" = 'needs-review' THEN "expires_at" ELSE "updated_at" END), "id"
);

-- The overview's tallies --------------------------------------------------------------------------------

CREATE TABLE "uncounted_actions" (
    "account_id" TEXT NOT NULL,
    "case_id" TEXT NOT NULL
);

CREATE TABLE "action_classes" (
    "account_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "authority" TEXT NOT NULL,
    "decision" TEXT NOT NULL,
    "settled_by" TEXT,
    "wait" TEXT NOT NULL,
    "review_rules" TEXT[],
    "causes" TEXT[],

    CONSTRAINT "action_classes_pkey" PRIMARY KEY ("account_id","id")
);

CREATE TABLE "counted_actions" (
    "case_id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "class" TEXT NOT NULL,
    "waited_ms" BIGINT,

    CONSTRAINT "counted_actions_pkey" PRIMARY KEY ("case_id")
);

CREATE TABLE "tallies" (
    "account_id" TEXT NOT NULL,
    "series" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "start" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("account_id","series","width","start","key")
);

CREATE INDEX "counted_actions_by_class" ON "counted_actions" ("account_id", "class", "created_at", "case_id");
CREATE INDEX "counted_actions_by_wait" ON "counted_actions" ("account_id", "waited_ms", "created_at")
  WHERE "waited_ms" IS NOT NULL;

-- Every row of the first is soon deleted. The second is read from its indexes alone, as far as vacuum has been.
ALTER TABLE "uncounted_actions" SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
ALTER TABLE "counted_actions" SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_insert_scale_factor = 0.02);

CREATE FUNCTION queue_for_counting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO uncounted_actions SELECT account_id, id FROM written WHERE kind = 'action';
  RETURN NULL;
END $$;

CREATE TRIGGER count_added AFTER INSERT ON "cases" REFERENCING NEW TABLE AS written
  FOR EACH STATEMENT EXECUTE FUNCTION queue_for_counting();
CREATE TRIGGER count_changed AFTER UPDATE ON "cases" REFERENCING NEW TABLE AS written
  FOR EACH STATEMENT EXECUTE FUNCTION queue_for_counting();

INSERT INTO uncounted_actions SELECT account_id, id FROM cases WHERE kind = 'action';
