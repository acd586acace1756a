ALTER TABLE "cases" ALTER COLUMN "target_digest" DROP NOT NULL,
ALTER COLUMN "payload_digest" DROP NOT NULL,
ALTER COLUMN "risk" DROP NOT NULL,
ALTER COLUMN "wanted" DROP NOT NULL,
ALTER COLUMN "expires_at" DROP NOT NULL;

CREATE TABLE "files" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "digest" TEXT,
    "bytes" INTEGER NOT NULL DEFAULT 0,
    "filename" TEXT,
    "preview" TEXT,
    "format" TEXT,
    "rows" INTEGER,
    "published" BOOLEAN NOT NULL DEFAULT false,
    "uploaded_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "files_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "file_chunks" (
    "file_id" TEXT NOT NULL,
    "n" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "file_chunks_pkey" PRIMARY KEY ("file_id","n")
);

CREATE TABLE "datasets" (
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "source_id" TEXT NOT NULL,
    "settings" TEXT NOT NULL DEFAULT '{}',

    CONSTRAINT "datasets_pkey" PRIMARY KEY ("account_id","name")
);

CREATE TABLE "definitions" (
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "datasets" TEXT[],
    "cron" TEXT,
    "time_zone" TEXT NOT NULL DEFAULT 'UTC',
    "next_at" TIMESTAMPTZ(3),
    "on_change" BOOLEAN NOT NULL DEFAULT false,
    "changes" INTEGER NOT NULL DEFAULT 0,
    "changes_seen" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "definitions_pkey" PRIMARY KEY ("account_id","name")
);

CREATE TABLE "definition_versions" (
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "saved_by" JSONB NOT NULL,
    "saved_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "definition_versions_pkey" PRIMARY KEY ("account_id","name","version")
);

CREATE TABLE "reports" (
    "case_id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "execution" TEXT NOT NULL,
    "delivery" TEXT NOT NULL,
    "audience" TEXT[],
    "released_by" TEXT,
    "deliver_by" TIMESTAMPTZ(3),
    "lease_until" TIMESTAMPTZ(3),
    "tries" INTEGER NOT NULL DEFAULT 0,
    "progress" DOUBLE PRECISION,

    CONSTRAINT "reports_pkey" PRIMARY KEY ("case_id")
);

CREATE UNIQUE INDEX "files_account_id_digest_key" ON "files"("account_id", "digest");

CREATE INDEX "reports_audience_idx" ON "reports" USING GIN ("audience");

ALTER TABLE "file_chunks" ADD CONSTRAINT "file_chunks_file_id_fkey" FOREIGN KEY ("file_id") REFERENCES "files"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "datasets" ADD CONSTRAINT "datasets_account_id_source_id_fkey" FOREIGN KEY ("account_id", "source_id") REFERENCES "sources"("account_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "definition_versions" ADD CONSTRAINT "definition_versions_account_id_name_fkey" FOREIGN KEY ("account_id", "name") REFERENCES "definitions"("account_id", "name") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "reports" ADD CONSTRAINT "reports_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Compressing a 200 MB upload would take longer than all the rest of it.
ALTER TABLE "file_chunks" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;

CREATE INDEX "files_unpublished" ON "files" ("uploaded_at") WHERE NOT "published";
CREATE INDEX "definitions_scheduled" ON "definitions" ("next_at") WHERE "next_at" IS NOT NULL;
CREATE INDEX "definitions_changed" ON "definitions" ("account_id") WHERE "changes" > "changes_seen";
CREATE INDEX "cases_reports" ON "cases" ("account_id", "created_at", "id") WHERE "kind" = 'report';
CREATE INDEX "cases_reports_by_definition" ON "cases" ("account_id", "operation", "created_at", "id")
  WHERE "kind" = 'report';
CREATE INDEX "reports_running" ON "reports" ("account_id", "case_id") WHERE "execution" = 'running';
CREATE INDEX "reports_overdue" ON "reports" ("account_id", "deliver_by", "case_id") WHERE "delivery" = 'overdue';

ALTER TABLE "cases" DROP CONSTRAINT "cases_status", ADD CONSTRAINT "cases_status" CHECK (CASE "kind"
  WHEN 'action' THEN
    num_nulls("target_digest", "payload_digest", "risk", "wanted", "expires_at") = 0 AND "status" IN (
      'needs-review', 'authorized', 'executing', 'unresolved', 'completed', 'failed',
      'denied', 'rejected', 'expired', 'cancelled')
  WHEN 'report' THEN "status" IN ('blocked', 'awaiting-review', 'released', 'released-limited', 'stale')
  ELSE false
END);

CREATE UNIQUE INDEX "case_events_one_release" ON "case_events" ("case_id") WHERE "type" = 'report.released';
CREATE UNIQUE INDEX "contents_one_result" ON "contents" ("case_id") WHERE "part" = 'result';

CREATE TRIGGER release_moves_forward BEFORE UPDATE OF "status" ON "cases"
  FOR EACH ROW WHEN (
    OLD."status" IN ('released', 'released-limited', 'stale') AND NEW."status" NOT IN (OLD."status", 'stale')
  ) EXECUTE FUNCTION refuse_change('a release keeps its limits, and a stale report stays stale');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "file_chunks"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE TRIGGER append_only
  BEFORE UPDATE OF "account_id", "name", "version", "digest", "document", "saved_by", "saved_at" OR DELETE OR TRUNCATE
  ON "definition_versions"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');

ALTER TYPE case_save ADD ATTRIBUTE report reports;

CREATE FUNCTION write_report(r reports) RETURNS void LANGUAGE sql AS $$
  INSERT INTO reports (case_id, account_id, execution, delivery, audience, released_by, deliver_by)
  VALUES (r.case_id, r.account_id, r.execution, r.delivery, r.audience, r.released_by, r.deliver_by)
  ON CONFLICT (case_id) DO UPDATE SET
    execution = r.execution, delivery = r.delivery, audience = r.audience, released_by = r.released_by,
    deliver_by = r.deliver_by
$$;

-- Writes all of a save if all that its decision read still stands, and otherwise nothing. No business rules.
CREATE OR REPLACE FUNCTION save_case(s case_save) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  has_case boolean := (s.head).id IS NOT NULL;
  used_up boolean := false;
  fence fence_use;
BEGIN
  IF NOT still_stands(s) THEN RETURN false; END IF;
  IF (s.observation).id IS NOT NULL THEN
    PERFORM FROM cases WHERE id = (s.head).id AND version = (s.head).version - 1 FOR NO KEY UPDATE;
    IF has_case AND NOT FOUND THEN RETURN false; END IF;
    INSERT INTO observations SELECT (s.observation).* ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN RETURN false; END IF;
  END IF;
  IF has_case THEN
    IF NOT write_case(s) THEN RETURN false; END IF;
    IF (s.head).kind = 'report' THEN PERFORM write_report(s.report); END IF;
  END IF;

  IF cardinality(s.draws) > 0 OR cardinality(s.grants) > 0 OR s.given_back IS NOT NULL THEN
    used_up := write_takings(s);
  END IF;
  IF cardinality(s.incidents) > 0 THEN
    INSERT INTO incidents SELECT * FROM unnest(s.incidents) ON CONFLICT (id) DO NOTHING;
  END IF;
  FOREACH fence IN ARRAY s.fences LOOP
    CONTINUE WHEN NOT fence.changed;
    PERFORM bump_fence(s.account_id, fence.name,
      fence.fan_out OR used_up AND fence.name LIKE 'grants:%' OR is_linked(s.account_id, fence.name));
  END LOOP;
  RETURN true;
END $$;
