ALTER TABLE "statement_documents" RENAME TO "document_versions";
ALTER TABLE "document_versions" RENAME CONSTRAINT "statement_documents_pkey" TO "document_versions_pkey";

-- CreateTable
CREATE TABLE "collections" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "agent" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "collections_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "trace_imports" (
    "id" TEXT NOT NULL,
    "collection_id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "trace_imports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "traces" (
    "id" TEXT NOT NULL,
    "collection_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "traces_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "trace_parts" (
    "id" BIGSERIAL NOT NULL,
    "trace_id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "importer" SMALLINT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "trace_parts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "cohorts" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "request_id" TEXT,
    "request" TEXT NOT NULL,
    "agent" TEXT,
    "properties" TEXT NOT NULL,
    "properties_version" INTEGER NOT NULL,
    "traces" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "judged" INTEGER NOT NULL DEFAULT 0,
    "result" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lease_until" TIMESTAMPTZ(3),
    "tries" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "cohorts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "cohort_members" (
    "cohort_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "trace_id" TEXT,
    "run_id" TEXT,
    "pin" JSONB NOT NULL,

    CONSTRAINT "cohort_members_pkey" PRIMARY KEY ("cohort_id","number")
);

-- CreateTable
CREATE TABLE "cohort_verdicts" (
    "cohort_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "outcome" TEXT NOT NULL,
    "statuses" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "cohort_verdicts_pkey" PRIMARY KEY ("cohort_id","number")
);

-- CreateTable
CREATE TABLE "run_grades" (
    "id" BIGSERIAL NOT NULL,
    "account_id" TEXT NOT NULL,
    "run_id" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "task" TEXT,
    "by" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "run_grades_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "collections_account_id_name_key" ON "collections"("account_id", "name");

-- CreateIndex
CREATE INDEX "trace_imports_collection_id_created_at_id_idx" ON "trace_imports"("collection_id", "created_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "trace_imports_collection_id_digest_key" ON "trace_imports"("collection_id", "digest");

-- CreateIndex
CREATE INDEX "traces_collection_id_created_at_id_idx" ON "traces"("collection_id", "created_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "traces_collection_id_key_key" ON "traces"("collection_id", "key");

-- CreateIndex
CREATE UNIQUE INDEX "trace_parts_trace_id_digest_key" ON "trace_parts"("trace_id", "digest");

-- CreateIndex
CREATE INDEX "cohorts_account_id_created_at_id_idx" ON "cohorts"("account_id", "created_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "cohorts_account_id_actor_request_id_key" ON "cohorts"("account_id", "actor", "request_id");

-- CreateIndex
CREATE INDEX "cohort_members_trace_id_idx" ON "cohort_members"("trace_id");

-- CreateIndex
CREATE INDEX "run_grades_account_id_run_id_id_idx" ON "run_grades"("account_id", "run_id", "id");

-- AddForeignKey
ALTER TABLE "trace_imports" ADD CONSTRAINT "trace_imports_collection_id_fkey" FOREIGN KEY ("collection_id") REFERENCES "collections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "traces" ADD CONSTRAINT "traces_collection_id_fkey" FOREIGN KEY ("collection_id") REFERENCES "collections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace_parts" ADD CONSTRAINT "trace_parts_trace_id_fkey" FOREIGN KEY ("trace_id") REFERENCES "traces"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cohort_members" ADD CONSTRAINT "cohort_members_cohort_id_fkey" FOREIGN KEY ("cohort_id") REFERENCES "cohorts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cohort_members" ADD CONSTRAINT "cohort_members_trace_id_fkey" FOREIGN KEY ("trace_id") REFERENCES "traces"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cohort_verdicts" ADD CONSTRAINT "cohort_verdicts_cohort_id_fkey" FOREIGN KEY ("cohort_id") REFERENCES "cohorts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "cohorts" ADD CONSTRAINT "cohorts_status" CHECK (CASE "status"
  WHEN 'judging' THEN "result" IS NULL
  WHEN 'ready' THEN "result" IS NOT NULL AND "judged" = "traces"
  WHEN 'failed' THEN "result" IS NOT NULL
  ELSE false
END);
ALTER TABLE "cohort_members" ADD CONSTRAINT "cohort_members_source" CHECK (num_nulls("trace_id", "run_id") = 1);

CREATE INDEX "cohorts_judging" ON "cohorts" ("id") WHERE "status" = 'judging';

CREATE TRIGGER never_rewritten BEFORE UPDATE ON "trace_parts"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "cohort_verdicts"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "run_grades"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');

-- Only the deletion of a whole cohort, which cascades from within a trigger, takes a member with it.
CREATE TRIGGER stays_in_its_cohort BEFORE UPDATE OR DELETE OR TRUNCATE ON "cohort_members"
  FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change('no trace leaves its cohort');

-- The default compression is several times slower. Not every build of PostgreSQL has this one.
DO $$ BEGIN
  ALTER TABLE "trace_parts" ALTER "body" SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;
