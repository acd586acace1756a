-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "accounts" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "config_version" INTEGER NOT NULL DEFAULT 0,
    "halt" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "accounts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "account_events" (
    "account_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "by" JSONB NOT NULL,
    "schema_version" SMALLINT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "account_events_pkey" PRIMARY KEY ("account_id","seq")
);

-- CreateTable
CREATE TABLE "configs" (
    "account_id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "saved_by" JSONB NOT NULL,
    "saved_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "configs_pkey" PRIMARY KEY ("account_id","version")
);

-- CreateTable
CREATE TABLE "people" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "password_hash" TEXT,
    "owner" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "people_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "memberships" (
    "account_id" TEXT NOT NULL,
    "person_id" TEXT NOT NULL,
    "roles" TEXT[],
    "groups" TEXT[],

    CONSTRAINT "memberships_pkey" PRIMARY KEY ("account_id","person_id")
);

-- CreateTable
CREATE TABLE "sign_ins" (
    "id" TEXT NOT NULL,
    "person_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sign_ins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sign_in_failures" (
    "id" BIGSERIAL NOT NULL,
    "scope" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "sign_in_failures_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "password_links" (
    "token_hash" TEXT NOT NULL,
    "person_id" TEXT NOT NULL,
    "made_by" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "password_links_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "keys" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "secret_hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "acts_for" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "fences" (
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "counter" INTEGER NOT NULL,
    "fan_out" BOOLEAN NOT NULL,

    CONSTRAINT "fences_pkey" PRIMARY KEY ("account_id","name")
);

-- CreateTable
CREATE TABLE "cases" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "request_id" TEXT NOT NULL,
    "run_id" TEXT,
    "operation" TEXT NOT NULL,
    "target_digest" TEXT NOT NULL,
    "payload_digest" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "waiting_on" TEXT,
    "risk" TEXT NOT NULL,
    "wanted" JSONB NOT NULL,
    "card" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "account_seq" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "status_at" TIMESTAMPTZ(3) NOT NULL,
    "authority" TEXT,
    "review_rules" TEXT[],
    "decision" TEXT,
    "decided_at" TIMESTAMPTZ(3),
    "started_at" TIMESTAMPTZ(3),
    "settled_by" TEXT,
    "twin_key" TEXT,
    "provider_refs" TEXT[],
    "doubted" BOOLEAN NOT NULL,

    CONSTRAINT "cases_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "case_states" (
    "case_id" TEXT NOT NULL,
    "schema_version" SMALLINT NOT NULL,
    "state" TEXT NOT NULL,
    "revision_seq" INTEGER NOT NULL,

    CONSTRAINT "case_states_pkey" PRIMARY KEY ("case_id")
);

-- CreateTable
CREATE TABLE "case_words" (
    "case_id" TEXT NOT NULL,
    "words" tsvector NOT NULL,

    CONSTRAINT "case_words_pkey" PRIMARY KEY ("case_id")
);

-- CreateTable
CREATE TABLE "case_events" (
    "case_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "account_id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "by" JSONB NOT NULL,
    "caused_by" INTEGER,
    "schema_version" SMALLINT NOT NULL,
    "data" JSONB NOT NULL,
    "digests" JSONB NOT NULL,

    CONSTRAINT "case_events_pkey" PRIMARY KEY ("case_id","seq")
);

-- CreateTable
CREATE TABLE "contents" (
    "case_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "part" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "contents_pkey" PRIMARY KEY ("case_id","seq","part")
);

-- CreateTable
CREATE TABLE "objections" (
    "case_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "account_id" TEXT NOT NULL,
    "operation" TEXT NOT NULL,
    "target_digest" TEXT NOT NULL,
    "payload_digest" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "objections_pkey" PRIMARY KEY ("case_id","seq")
);

-- CreateTable
CREATE TABLE "presences" (
    "account_id" TEXT NOT NULL,
    "person_id" TEXT NOT NULL,
    "case_id" TEXT,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "presences_pkey" PRIMARY KEY ("account_id","person_id")
);

-- CreateTable
CREATE TABLE "case_links" (
    "case_id" TEXT NOT NULL,
    "fence" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "seen" INTEGER,
    "per_ms" BIGINT,
    "threshold" DECIMAL,
    "fits" BOOLEAN,

    CONSTRAINT "case_links_pkey" PRIMARY KEY ("case_id","fence")
);

-- CreateTable
CREATE TABLE "work_items" (
    "case_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "ref" TEXT,
    "observer" TEXT,
    "since" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "work_items_pkey" PRIMARY KEY ("case_id","kind","key")
);

-- CreateTable
CREATE TABLE "sources" (
    "account_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "ref" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "coverage" TEXT NOT NULL,
    "observer" TEXT NOT NULL,
    "published_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sources_pkey" PRIMARY KEY ("account_id","id")
);

-- CreateTable
CREATE TABLE "publications" (
    "account_id" TEXT NOT NULL,
    "source_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "version" TEXT,
    "coverage" JSONB NOT NULL,
    "observed_at" TIMESTAMPTZ(3) NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "by" JSONB NOT NULL,

    CONSTRAINT "publications_pkey" PRIMARY KEY ("account_id","source_id","seq")
);

-- CreateTable
CREATE TABLE "source_versions" (
    "account_id" TEXT NOT NULL,
    "source_id" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "first_seq" INTEGER NOT NULL,
    "facts" TEXT,

    CONSTRAINT "source_versions_pkey" PRIMARY KEY ("account_id","source_id","version")
);

-- CreateTable
CREATE TABLE "allowance_uses" (
    "account_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "seq" BIGINT NOT NULL,
    "case_id" TEXT NOT NULL,
    "amount" DECIMAL NOT NULL,
    "total" DECIMAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "given_back" BOOLEAN NOT NULL,

    CONSTRAINT "allowance_uses_pkey" PRIMARY KEY ("account_id","key","seq")
);

-- CreateTable
CREATE TABLE "grants" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "person_id" TEXT NOT NULL,
    "groups" TEXT[],
    "actor" TEXT NOT NULL,
    "operation" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "max_uses" INTEGER,
    "uses" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "ended" TEXT,
    "ended_by" JSONB,

    CONSTRAINT "grants_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "observations" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "observer" TEXT NOT NULL,
    "event_id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "observations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "incidents" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "case_id" TEXT,
    "observation_id" TEXT,
    "effect_key" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "raised_at" TIMESTAMPTZ(3) NOT NULL,
    "closed_at" TIMESTAMPTZ(3),
    "closing" TEXT,

    CONSTRAINT "incidents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "observer_contacts" (
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "observer_contacts_pkey" PRIMARY KEY ("account_id","name")
);

-- CreateIndex
CREATE UNIQUE INDEX "people_email_key" ON "people"("email");

-- CreateIndex
CREATE INDEX "memberships_person_id_idx" ON "memberships"("person_id");

-- CreateIndex
CREATE INDEX "sign_ins_person_id_idx" ON "sign_ins"("person_id");

-- CreateIndex
CREATE INDEX "sign_in_failures_scope_at_idx" ON "sign_in_failures"("scope", "at");

-- CreateIndex
CREATE INDEX "password_links_person_id_idx" ON "password_links"("person_id");

-- CreateIndex
CREATE UNIQUE INDEX "keys_secret_hash_key" ON "keys"("secret_hash");

-- CreateIndex
CREATE INDEX "keys_account_id_created_at_idx" ON "keys"("account_id", "created_at");

-- CreateIndex
CREATE INDEX "cases_account_id_created_at_id_idx" ON "cases"("account_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "cases_account_id_updated_at_id_idx" ON "cases"("account_id", "updated_at", "id");

-- CreateIndex
CREATE INDEX "cases_account_id_status_created_at_id_idx" ON "cases"("account_id", "status", "created_at", "id");

-- CreateIndex
CREATE INDEX "cases_account_id_target_digest_created_at_idx" ON "cases"("account_id", "target_digest", "created_at");

-- CreateIndex
CREATE UNIQUE INDEX "cases_account_id_actor_request_id_key" ON "cases"("account_id", "actor", "request_id");

-- CreateIndex
CREATE INDEX "case_words_words_idx" ON "case_words" USING GIN ("words");

-- CreateIndex
CREATE INDEX "objections_account_id_payload_digest_at_idx" ON "objections"("account_id", "payload_digest", "at");

-- CreateIndex
CREATE INDEX "objections_account_id_at_idx" ON "objections"("account_id", "at");

-- CreateIndex
CREATE INDEX "case_links_account_id_fence_fits_threshold_idx" ON "case_links"("account_id", "fence", "fits", "threshold");

-- CreateIndex
CREATE INDEX "work_items_account_id_kind_since_idx" ON "work_items"("account_id", "kind", "since");

-- CreateIndex
CREATE INDEX "sources_account_id_published_at_id_idx" ON "sources"("account_id", "published_at", "id");

-- CreateIndex
CREATE INDEX "allowance_uses_account_id_key_at_seq_idx" ON "allowance_uses"("account_id", "key", "at", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "allowance_uses_case_id_key_key" ON "allowance_uses"("case_id", "key");

-- CreateIndex
CREATE INDEX "grants_account_id_actor_operation_ends_at_idx" ON "grants"("account_id", "actor", "operation", "ends_at");

-- CreateIndex
CREATE INDEX "grants_account_id_created_at_id_idx" ON "grants"("account_id", "created_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "observations_account_id_observer_event_id_key" ON "observations"("account_id", "observer", "event_id");

-- CreateIndex
CREATE INDEX "incidents_account_id_raised_at_id_idx" ON "incidents"("account_id", "raised_at", "id");

-- CreateIndex
CREATE INDEX "incidents_case_id_idx" ON "incidents"("case_id");

-- AddForeignKey
ALTER TABLE "account_events" ADD CONSTRAINT "account_events_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "configs" ADD CONSTRAINT "configs_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "keys" ADD CONSTRAINT "keys_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "keys" ADD CONSTRAINT "keys_acts_for_fkey" FOREIGN KEY ("acts_for") REFERENCES "people"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_states" ADD CONSTRAINT "case_states_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_words" ADD CONSTRAINT "case_words_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_events" ADD CONSTRAINT "case_events_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "contents" ADD CONSTRAINT "contents_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "objections" ADD CONSTRAINT "objections_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "presences" ADD CONSTRAINT "presences_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_links" ADD CONSTRAINT "case_links_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "work_items" ADD CONSTRAINT "work_items_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "publications" ADD CONSTRAINT "publications_account_id_source_id_fkey" FOREIGN KEY ("account_id", "source_id") REFERENCES "sources"("account_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "source_versions" ADD CONSTRAINT "source_versions_account_id_source_id_fkey" FOREIGN KEY ("account_id", "source_id") REFERENCES "sources"("account_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "grants" ADD CONSTRAINT "grants_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Storage ---------------------------------------------------------------------------------------------

-- A state document is rewritten on every save: leave room on its page, and do not compress it.
ALTER TABLE "case_states" SET (fillfactor = 70, toast_tuple_target = 8160);
ALTER TABLE "presences" SET UNLOGGED;

CREATE UNIQUE INDEX "people_one_owner" ON "people" ("owner") WHERE "owner";
CREATE UNIQUE INDEX "case_events_one_start" ON "case_events" ("case_id") WHERE "type" = 'action.started';
CREATE INDEX "cases_inbox" ON "cases" ("account_id", "expires_at", "id") WHERE "status" = 'needs-review';
CREATE INDEX "cases_due" ON "cases" ("due_at") WHERE "due_at" IS NOT NULL;
CREATE INDEX "cases_run" ON "cases" ("account_id", "run_id") WHERE "run_id" IS NOT NULL;
CREATE INDEX "cases_unstarted_payload" ON "cases" ("account_id", "payload_digest")
  WHERE "status" IN ('needs-review', 'authorized');
CREATE INDEX "cases_started" ON "cases" ("account_id", "target_digest", "operation", "started_at")
  WHERE "started_at" IS NOT NULL;
CREATE INDEX "cases_twins" ON "cases" ("account_id", "twin_key", "status", "status_at") WHERE "twin_key" IS NOT NULL;
CREATE INDEX "allowance_uses_given_back" ON "allowance_uses" ("account_id", "key", "at") WHERE "given_back";
CREATE INDEX "incidents_open" ON "incidents" ("account_id", "raised_at", "id") WHERE "closed_at" IS NULL;
CREATE INDEX "incidents_stray" ON "incidents" ("account_id", "effect_key", "raised_at")
  WHERE "closed_at" IS NULL AND "kind" = 'unauthorized-effect';
CREATE INDEX "fences_fan_out" ON "fences" ("account_id") WHERE "fan_out";

-- Invariants, repeated here so that a fault in the application cannot break them -------------------------

ALTER TABLE "keys" ADD CONSTRAINT "keys_kind" CHECK ("kind" IN ('agent', 'observer', 'config'));
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_roles" CHECK (
  cardinality("roles") > 0 AND "roles" <@ ARRAY['reviewer', 'operator', 'manager', 'admin', 'auditor']
);
ALTER TABLE "cases" ADD CONSTRAINT "cases_status" CHECK ("status" IN (
  'needs-review', 'authorized', 'executing', 'unresolved', 'completed', 'failed',
  'denied', 'rejected', 'expired', 'cancelled'
));

ALTER TABLE "grants" ADD CONSTRAINT "grants_uses" CHECK ("uses" <= "max_uses");
ALTER TABLE "allowance_uses" ADD CONSTRAINT "allowance_uses_amount" CHECK ("amount" >= 0);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on % is refused: %', TG_OP, TG_TABLE_NAME, TG_ARGV[0];
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "case_events"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "account_events"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "publications"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "observations"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "source_versions"
  FOR EACH ROW WHEN (OLD."facts" <> NEW."facts")
  EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE TRIGGER append_only
  BEFORE UPDATE OF "account_id", "version", "digest", "document", "saved_by", "saved_at" OR DELETE OR TRUNCATE
  ON "configs"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('history is append-only');
CREATE TRIGGER never_rewritten BEFORE UPDATE ON "contents"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('content can be erased, but not changed');
CREATE TRIGGER status_moves_forward BEFORE UPDATE OF "status" ON "cases"
  FOR EACH ROW WHEN (
    OLD."status" IN ('denied', 'rejected', 'expired', 'cancelled') AND NEW."status" <> OLD."status"
    OR OLD."status" IN ('executing', 'unresolved', 'completed', 'failed')
      AND NEW."status" NOT IN ('executing', 'unresolved', 'completed', 'failed')
  ) EXECUTE FUNCTION refuse_change('a closed case stays closed, and a started one stays started');

-- Callers ---------------------------------------------------------------------------------------------

-- One row while the key or sign-in is live, with the person's roles and groups in the account; else none.
CREATE FUNCTION standing_of(p_account text, p_key text, p_sign_in text)
RETURNS TABLE (id text, name text, owner boolean, roles text[], groups text[])
LANGUAGE sql STABLE AS $$
  SELECT k.id, k.name, false, NULL::text[], NULL::text[]
  FROM keys k
  WHERE k.id = p_key AND k.revoked_at IS NULL
  UNION ALL
  SELECT p.id, p.name, p.owner, m.roles, m.groups
  FROM sign_ins s
  JOIN people p ON p.id = s.person_id
  LEFT JOIN memberships m ON m.person_id = p.id AND m.account_id = p_account
  WHERE s.id = p_sign_in AND s.expires_at > now()
$$;

-- The write path --------------------------------------------------------------------------------------

CREATE FUNCTION fence_lock_key(p_account text, p_name text) RETURNS bigint
LANGUAGE sql IMMUTABLE AS $$ SELECT hashtextextended(p_account || '/' || p_name, 0) $$;

-- The caller holds the fence's exclusive lock.
CREATE FUNCTION bump_fence(p_account text, p_name text, p_fan_out boolean) RETURNS integer
LANGUAGE sql AS $$
  INSERT INTO fences (account_id, name, counter, fan_out) VALUES (p_account, p_name, 1, p_fan_out)
  ON CONFLICT (account_id, name) DO UPDATE SET counter = fences.counter + 1, fan_out = fences.fan_out OR p_fan_out
  RETURNING counter
$$;

CREATE FUNCTION is_linked(p_account text, p_name text) RETURNS boolean
LANGUAGE sql STABLE AS $$ SELECT EXISTS (SELECT FROM case_links WHERE account_id = p_account AND fence = p_name) $$;

CREATE FUNCTION millis(p_time timestamptz) RETURNS bigint
LANGUAGE sql STABLE AS $$ SELECT floor(extract(epoch FROM p_time) * 1000)::bigint $$;

-- What counts against an allowance now, and when the oldest of it stops counting. The running total makes
-- this three index probes, however many uses the period holds.
CREATE FUNCTION allowance_usage(p_account text, p_key text, p_per_ms bigint, OUT used numeric, OUT frees_at timestamptz)
LANGUAGE plpgsql STABLE AS $$
DECLARE
  period interval := p_per_ms * interval '1 millisecond';
  oldest allowance_uses;
BEGIN
  SELECT * INTO oldest FROM allowance_uses
  WHERE account_id = p_account AND key = p_key AND at > (SELECT clock_timestamp() - period) ORDER BY at, seq LIMIT 1;
  IF NOT FOUND THEN used := 0; RETURN; END IF;

  frees_at := oldest.at + period;
  used := oldest.amount - oldest.total
    + (SELECT total FROM allowance_uses WHERE account_id = p_account AND key = p_key ORDER BY seq DESC LIMIT 1)
    - (SELECT coalesce(sum(amount), 0) FROM allowance_uses
       WHERE account_id = p_account AND key = p_key AND given_back AND at >= oldest.at);
END $$;

-- A fence's counter, and what it guards. Being STABLE, it reads from the snapshot of the load that calls it.
CREATE FUNCTION read_fence(p_account text, p_fence text, p_seen integer, p_version text, p_per_ms bigint)
RETURNS json LANGUAGE plpgsql STABLE AS $$
DECLARE
  v_key text := substr(p_fence, strpos(p_fence, ':') + 1);
  v_counter integer := coalesce((SELECT counter FROM fences WHERE account_id = p_account AND name = p_fence), 0);
  v_value json;
BEGIN
  CASE split_part(p_fence, ':', 1)
  WHEN 'source' THEN
    IF v_counter > 0 THEN
      WITH unseen AS (
        SELECT * FROM publications
        WHERE account_id = p_account AND source_id = v_key AND seq >= coalesce(p_seen, v_counter)
      ) SELECT json_build_object(
        'publications', (
          SELECT json_agg(json_build_object('seq', seq, 'version', version, 'coverage', coverage,
            'observedAt', millis(observed_at), 'at', millis(at), 'by', by) ORDER BY seq) FROM unseen),
        'versions', (
          SELECT json_agg(json_build_object('version', version, 'firstSeq', first_seq, 'facts', facts))
          FROM source_versions
          WHERE account_id = p_account AND source_id = v_key
            AND version = ANY (ARRAY(SELECT DISTINCT version FROM unseen) || p_version))
      ) INTO v_value;
    END IF;
  WHEN 'twin' THEN
    SELECT json_agg(json_build_object('id', twin.id, 'status', twin.status, 'since', millis(twin.status_at)))
    INTO v_value FROM unnest(ARRAY['unresolved', 'executing', 'completed']) sought, LATERAL (
      SELECT id, status, status_at FROM cases
      WHERE account_id = p_account AND twin_key = v_key AND status = sought ORDER BY status_at DESC LIMIT 1
    ) twin;
  WHEN 'effects' THEN
    SELECT json_build_array(id) INTO v_value FROM incidents
    WHERE account_id = p_account AND effect_key = v_key AND closed_at IS NULL AND kind = 'unauthorized-effect'
    ORDER BY raised_at DESC LIMIT 1;
  WHEN 'allowance' THEN
    SELECT json_build_object('used', used::text, 'freesAt', millis(frees_at)) INTO v_value
    FROM allowance_usage(p_account, v_key, p_per_ms);
  END CASE;
  RETURN json_build_object(
    'fence', p_fence, 'counter', v_counter, 'version', p_version, 'perMs', p_per_ms, 'value', v_value);
END $$;

-- Compared unless `counter` is null. One that is `changed` is locked exclusively, and bumped.
CREATE TYPE fence_use AS (name text, counter integer, changed boolean, fan_out boolean);

-- Taken only while at most `threshold` has been used.
CREATE TYPE allowance_draw AS (key text, amount numeric, threshold numeric, per_ms bigint);

-- All that one transition writes. `head.version` is the version to be written; 1 makes a new case.
-- An observation that belongs to no case has no head. Null `links` or `work` are left as they are.
CREATE TYPE case_save AS (
  account_id text,
  fences fence_use[],
  valid_until timestamptz,
  head cases,
  state_schema smallint,
  state text,
  revision_seq integer,
  words text[],
  events case_events[],
  contents contents[],
  objections objections[],
  links case_links[],
  work work_items[],
  draws allowance_draw[],
  grants text[],
  given_back boolean,
  observation observations,
  incidents incidents[]
);

-- The caller holds the fences' locks. Each statement here takes a new snapshot, and so sees whatever was
-- committed while those were awaited.
CREATE FUNCTION still_stands(s case_save) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  draw allowance_draw;
BEGIN
  IF clock_timestamp() >= s.valid_until OR EXISTS (
    SELECT FROM unnest(s.fences) seen
    WHERE seen.counter <> coalesce(
      (SELECT f.counter FROM fences f WHERE f.account_id = s.account_id AND f.name = seen.name), 0)
  ) THEN
    RETURN false;
  END IF;
  FOREACH draw IN ARRAY coalesce(s.draws, '{}') LOOP
    PERFORM FROM allowance_usage(s.account_id, draw.key, draw.per_ms) WHERE used > draw.threshold;
    IF FOUND THEN RETURN false; END IF;
  END LOOP;
  IF cardinality(s.grants) > 0 THEN
    RETURN NOT EXISTS (SELECT FROM grants WHERE id = ANY (s.grants) AND ended IS NOT NULL);
  END IF;
  RETURN true;
END $$;

-- Returns false, having written nothing, if the case is not at the version before.
CREATE FUNCTION write_case(s case_save) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  c cases := s.head;
BEGIN
  IF c.version = 1 THEN
    INSERT INTO cases SELECT c.* ON CONFLICT (account_id, actor, request_id) DO NOTHING;
    IF NOT FOUND THEN RETURN false; END IF;
    INSERT INTO case_states (case_id, schema_version, state, revision_seq)
    VALUES (c.id, s.state_schema, s.state, s.revision_seq);
  ELSE
    UPDATE cases SET
      target_digest = c.target_digest, payload_digest = c.payload_digest, status = c.status,
      waiting_on = c.waiting_on, risk = c.risk, wanted = c.wanted, card = c.card, version = c.version,
      account_seq = c.account_seq, updated_at = c.updated_at, expires_at = c.expires_at, due_at = c.due_at,
      status_at = c.status_at, authority = c.authority, review_rules = c.review_rules, decision = c.decision,
      decided_at = c.decided_at, started_at = c.started_at, settled_by = c.settled_by, twin_key = c.twin_key,
      provider_refs = c.provider_refs, doubted = c.doubted
    WHERE id = c.id AND version = c.version - 1;
    IF NOT FOUND THEN RETURN false; END IF;
    UPDATE case_states
    SET schema_version = s.state_schema, state = s.state, revision_seq = coalesce(s.revision_seq, revision_seq)
    WHERE case_id = c.id;
    IF s.links IS NOT NULL THEN DELETE FROM case_links WHERE case_id = c.id; END IF;
    IF s.work IS NOT NULL THEN DELETE FROM work_items WHERE case_id = c.id; END IF;
  END IF;

  IF s.words IS NOT NULL THEN
    INSERT INTO case_words (case_id, words) VALUES (c.id, array_to_tsvector(s.words))
    ON CONFLICT (case_id) DO UPDATE SET words = excluded.words;
  END IF;
  IF cardinality(s.events) > 0 THEN INSERT INTO case_events SELECT * FROM unnest(s.events); END IF;
  IF cardinality(s.contents) > 0 THEN INSERT INTO contents SELECT * FROM unnest(s.contents); END IF;
  IF cardinality(s.objections) > 0 THEN INSERT INTO objections SELECT * FROM unnest(s.objections); END IF;
  IF cardinality(s.links) > 0 THEN INSERT INTO case_links SELECT * FROM unnest(s.links); END IF;
  IF cardinality(s.work) > 0 THEN INSERT INTO work_items SELECT * FROM unnest(s.work); END IF;
  RETURN true;
END $$;

-- Takes what a start uses up, or gives it back. Returns whether a grant has had its last use.
CREATE FUNCTION write_takings(s case_save) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  used_up boolean;
BEGIN
  INSERT INTO allowance_uses (account_id, key, seq, case_id, amount, total, at, given_back)
  SELECT s.account_id, draw.key, coalesce(last.seq, 0) + 1, (s.head).id, draw.amount,
    coalesce(last.total, 0) + draw.amount, greatest(last.at, date_trunc('milliseconds', clock_timestamp())), false
  FROM unnest(s.draws) draw LEFT JOIN LATERAL (
    SELECT * FROM allowance_uses u WHERE u.account_id = s.account_id AND u.key = draw.key ORDER BY seq DESC LIMIT 1
  ) last ON true;
  IF s.given_back IS NOT NULL THEN
    UPDATE allowance_uses SET given_back = s.given_back WHERE case_id = (s.head).id;
  END IF;
  IF cardinality(s.grants) > 0 THEN
    UPDATE grants SET uses = uses + 1 WHERE id = ANY (s.grants);
    UPDATE grants SET ended = 'used-up', ends_at = date_trunc('milliseconds', clock_timestamp())
    WHERE id = ANY (s.grants) AND uses = max_uses;
    used_up := FOUND;
  END IF;
  RETURN coalesce(used_up, false);
END $$;

-- Writes all of a save if all that its decision read still stands, and otherwise nothing. No business rules.
CREATE FUNCTION save_case(s case_save) RETURNS boolean LANGUAGE plpgsql AS $$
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

-- Saves several cases under one commit, and says of each whether it was saved. Each sees those before it.
-- Fences are locked in hash order and cases written in key order, so that two batches cannot deadlock.
CREATE FUNCTION save_cases(p_saves json) RETURNS boolean[] LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  saves case_save[] := ARRAY(SELECT s FROM json_populate_recordset(NULL::case_save, p_saves) s);
  saved boolean[];
  fence record;
  n integer;
BEGIN
  FOR fence IN
    SELECT fence_lock_key(s.account_id, f.name) AS lock_key, bool_or(f.changed) AS changed
    FROM unnest(saves) s, unnest(s.fences) f
    GROUP BY 1 ORDER BY 1
  LOOP
    IF fence.changed THEN
      PERFORM pg_advisory_xact_lock(fence.lock_key);
    ELSE
      PERFORM pg_advisory_xact_lock_shared(fence.lock_key);
    END IF;
  END LOOP;

  FOR n IN
    SELECT s.ordinality FROM unnest(saves) WITH ORDINALITY s
    ORDER BY s.account_id, (s.head).actor, (s.head).request_id, s.ordinality
  LOOP
    saved[n] := save_case(saves[n]);
  END LOOP;
  RETURN saved;
END $$;
