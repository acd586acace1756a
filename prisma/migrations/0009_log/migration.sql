CREATE TABLE "logs" (
    "account_id" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "checkpoint" TEXT,
    "key" TEXT,
    "sealed_at" TIMESTAMPTZ(3),
    "fault" TEXT,

    CONSTRAINT "logs_pkey" PRIMARY KEY ("account_id")
);

CREATE TABLE "log_queue" (
    "id" BIGSERIAL NOT NULL,
    "account_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "queued_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "log_queue_pkey" PRIMARY KEY ("account_id","id")
);

CREATE TABLE "log_entries" (
    "account_id" TEXT NOT NULL,
    "index" BIGINT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "hashes" BYTEA NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "case_id" TEXT,
    "by_name" TEXT,

    CONSTRAINT "log_entries_pkey" PRIMARY KEY ("account_id","index")
);

CREATE UNIQUE INDEX "log_entries_account_id_kind_key_seq_key" ON "log_entries"("account_id", "kind", "key", "seq");

-- An audit looks for the erasure that lists a row's id.
CREATE INDEX "account_events_erased_ids" ON "account_events" USING GIN (string_to_array("data", '"'))
  WHERE "type" = 'erasure.applied';

-- Every row of the queue is soon deleted, so its dead rows must not wait for it to grow.
ALTER TABLE "log_queue" SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "log_entries"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER keeps_its_origin BEFORE UPDATE OF "account_id", "origin" OR DELETE OR TRUNCATE ON "logs"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('a log keeps its name for good');

-- Each account has one log ----------------------------------------------------------------------------

CREATE FUNCTION random_hex() RETURNS text
LANGUAGE sql VOLATILE AS $$ SELECT replace(gen_random_uuid()::text, '-', '') $$;

-- The name holds no address, since that can change. Its random part tells two servers' logs apart.
CREATE FUNCTION new_log_origin(p_account text) RETURNS text
LANGUAGE sql VOLATILE AS $$ SELECT 'obligo/' || p_account || '/' || left(random_hex(), 12) $$;

CREATE FUNCTION begin_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO logs (account_id, origin) VALUES (NEW.id, new_log_origin(NEW.id));
  RETURN NULL;
END $$;

CREATE TRIGGER begin_log AFTER INSERT ON "accounts" FOR EACH ROW EXECUTE FUNCTION begin_log();
INSERT INTO logs (account_id, origin) SELECT id, new_log_origin(id) FROM accounts;

-- Erasable text is logged by its salted digest ---------------------------------------------------------

ALTER TABLE "observations" ADD COLUMN "salt" TEXT, ADD COLUMN "digest" TEXT;
ALTER TABLE "desk_notes" ADD COLUMN "salt" TEXT, ADD COLUMN "digest" TEXT;
ALTER TABLE "run_answer_texts" ADD COLUMN "salt" TEXT, ADD COLUMN "digest" TEXT;
ALTER TABLE "incidents" ADD COLUMN "salt" TEXT, ADD COLUMN "digest" TEXT,
  ADD COLUMN "closing_salt" TEXT, ADD COLUMN "closing_digest" TEXT, ADD COLUMN "detail_hidden" BOOLEAN;

-- Null once the salt has been erased.
CREATE FUNCTION salted_digest(p_salt text, p_body text) RETURNS text
LANGUAGE sql STABLE AS $$ SELECT 'sha256:' || encode(sha256(convert_to(p_salt || p_body, 'UTF8')), 'hex') $$;

CREATE FUNCTION digest_body() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.salt := random_hex();
  NEW.digest := salted_digest(NEW.salt, NEW.body);
  RETURN NEW;
END $$;

CREATE FUNCTION digest_closing() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.closing_salt := random_hex();
  NEW.closing_digest := salted_digest(NEW.closing_salt, NEW.closing);
  RETURN NEW;
END $$;

DO $$
DECLARE
  name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['observations', 'incidents', 'desk_notes', 'run_answer_texts'] LOOP
    EXECUTE format(
      'ALTER TABLE %1$I DISABLE TRIGGER USER;
       UPDATE %1$I SET salt = random_hex();
       UPDATE %1$I SET digest = salted_digest(salt, body);
       ALTER TABLE %1$I ENABLE TRIGGER USER;
       CREATE TRIGGER digest_body BEFORE INSERT ON %1$I
         FOR EACH ROW WHEN (NEW.digest IS NULL) EXECUTE FUNCTION digest_body()', name);
  END LOOP;
END $$;

UPDATE incidents SET closing_salt = random_hex() WHERE closing IS NOT NULL;
UPDATE incidents SET closing_digest = salted_digest(closing_salt, closing) WHERE closing IS NOT NULL;
CREATE TRIGGER digest_closing BEFORE INSERT OR UPDATE OF "closing" ON "incidents"
  FOR EACH ROW WHEN (NEW."closed_at" IS NOT NULL AND NEW."closing_digest" IS NULL)
  EXECUTE FUNCTION digest_closing();

-- The transaction that writes history also queues it ----------------------------------------------------

-- One function for each table, so that each has a plan that is kept, and the write path pays for one insert.
DO $$
DECLARE
  logged record;
BEGIN
  FOR logged IN SELECT * FROM (VALUES
    ('case_events', 'case-event', 'case_id', 'seq'),
    ('account_events', 'account-event', '''''', 'seq'),
    ('publications', 'publication', 'source_id', 'seq'),
    ('observations', 'observation', 'id', '0'),
    ('incidents', 'incident', 'id', '0'),
    ('desk_notes', 'desk-note', 'id::text', '0'),
    ('run_answers', 'run-answer', 'id::text', '0'),
    ('run_grades', 'run-grade', 'id::text', '0')
  ) AS t (name, kind, key, seq) LOOP
    EXECUTE format(
      'CREATE FUNCTION queue_%1$s() RETURNS trigger LANGUAGE plpgsql AS $body$
       BEGIN
         INSERT INTO log_queue (account_id, kind, key, seq) SELECT account_id, %2$L, %3$s, %4$s FROM added;
         RETURN NULL;
       END $body$;
       CREATE TRIGGER queue_for_log AFTER INSERT ON %1$I REFERENCING NEW TABLE AS added
         FOR EACH STATEMENT EXECUTE FUNCTION queue_%1$s()', logged.name, logged.kind, logged.key, logged.seq);
  END LOOP;
END $$;

CREATE FUNCTION queue_closing() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO log_queue (account_id, kind, key, seq) VALUES (NEW.account_id, 'incident-closing', NEW.id, 0);
  RETURN NULL;
END $$;

CREATE TRIGGER queue_closing AFTER UPDATE OF "closed_at" ON "incidents"
  FOR EACH ROW WHEN (OLD."closed_at" IS NULL AND NEW."closed_at" IS NOT NULL) EXECUTE FUNCTION queue_closing();

-- What is there already goes in by its time, but never against its own numbering.
INSERT INTO log_queue (account_id, kind, key, seq)
SELECT account_id, kind, key, seq FROM (
  SELECT account_id, 'account-event' AS kind, '' AS key, seq, max(at) OVER (PARTITION BY account_id ORDER BY seq) AS at
  FROM account_events
  UNION ALL SELECT account_id, 'case-event', case_id, seq, max(at) OVER (PARTITION BY case_id ORDER BY seq)
  FROM case_events
  UNION ALL SELECT account_id, 'publication', source_id, seq, max(at) OVER (PARTITION BY account_id, source_id ORDER BY seq)
  FROM publications
  UNION ALL SELECT account_id, 'observation', id, 0, at FROM observations
  UNION ALL SELECT account_id, 'incident', id, 0, raised_at FROM incidents
  UNION ALL SELECT account_id, 'incident-closing', id, 0, closed_at FROM incidents WHERE closed_at IS NOT NULL
  UNION ALL SELECT account_id, 'desk-note', id::text, 0, at FROM desk_notes
  UNION ALL SELECT account_id, 'run-answer', id::text, 0, at FROM run_answers
  UNION ALL SELECT account_id, 'run-grade', id::text, 0, at FROM run_grades
) history ORDER BY at, kind, key, seq;
