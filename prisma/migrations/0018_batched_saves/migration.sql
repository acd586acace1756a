-- Starting a statement on `cases` costs several times as much as writing a row, because PostgreSQL prepares every
-- index, constraint and trigger anew. So saves that cannot affect each other share their statements.

DROP FUNCTION save_cases, save_case, write_case, write_report, still_stands;

-- A plan that is made while `cases` is empty cannot tell its indexes apart, and one that filters an account's cases
-- would be kept while they grow. Only the unique index gives this order without a sort.
CREATE FUNCTION case_of_name(p_account text, p_actor text, p_name text) RETURNS text LANGUAGE plpgsql STABLE
SET enable_sort = off SET enable_incremental_sort = off AS $$
BEGIN
  RETURN (
    SELECT id FROM cases WHERE account_id = p_account AND actor = p_actor AND request_id BETWEEN p_name AND p_name
    ORDER BY request_id LIMIT 1);
END $$;

CREATE FUNCTION case_of_request(p_account text, p_actor text, p_request text) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT coalesce(case_of_name(p_account, p_actor, p_request), case_of_name(p_account, p_actor, erased_name(p_request)))
$$;

-- What a process took for granted when it went to a save without a load, and no fence guards. `now` is in ms.
CREATE TYPE guess AS (key text, sign_in text, standing jsonb, now bigint);

-- States and contents are JSON already, and escaping them inside more JSON would cost more than storing them. So they
-- come apart, one on each line of `texts`, and `state` and `body` are the numbers of their lines.
CREATE TYPE content_save AS (case_id text, seq integer, part text, salt text, body integer);

ALTER TYPE case_save
  ADD ATTRIBUTE guess guess, ALTER ATTRIBUTE state TYPE integer, ALTER ATTRIBUTE contents TYPE content_save[];

-- The places of the saves whose deadline has not come, whose fences have not moved, and whose guess, if any, is right.
-- The caller holds the fences' locks, and this takes a new snapshot, so it sees whatever was committed while those
-- were awaited.
CREATE FUNCTION still_standing(saves case_save[]) RETURNS integer[] LANGUAGE plpgsql AS $$
BEGIN
  RETURN ARRAY(
    SELECT s.ordinality FROM unnest(saves) WITH ORDINALITY s
    WHERE coalesce(clock_timestamp() < s.valid_until, true)
      AND NOT EXISTS (
        SELECT FROM unnest(s.fences) seen
        WHERE seen.counter <> coalesce(
          (SELECT f.counter FROM fences f WHERE f.account_id = s.account_id AND f.name = seen.name), 0))
      AND ((s.guess).now IS NULL OR
        millis(clock_timestamp()) - (s.guess).now BETWEEN 0 AND 1000
        AND (s.guess).standing = (
          SELECT to_jsonb(live) FROM standing_of(s.account_id, (s.guess).key, (s.guess).sign_in) live)
        -- A request id that is in use stops the insert by itself, unless it has been erased.
        AND ((s.head).version > 1 OR
          case_of_name(s.account_id, (s.head).actor, erased_name((s.head).request_id)) IS NULL)));
END $$;

-- These two take the places of the saves to write, and give those that were written.
CREATE FUNCTION add_cases(saves case_save[], texts text[], places integer[]) RETURNS integer[]
LANGUAGE plpgsql AS $$
DECLARE
  written integer[];
BEGIN
  WITH asked AS (
    SELECT n, (saves[n]).head FROM unnest(places) n
  ), added AS (
    INSERT INTO cases SELECT (head).* FROM asked ORDER BY (head).account_id, (head).actor, (head).request_id, n
    ON CONFLICT (account_id, actor, request_id) DO NOTHING RETURNING id
  ) SELECT ARRAY(SELECT n FROM asked WHERE (head).id = ANY (ARRAY(SELECT id FROM added))) INTO written;

  INSERT INTO case_states (case_id, schema_version, state, revision_seq)
  SELECT ((saves[n]).head).id, (saves[n]).state_schema, texts[(saves[n]).state], (saves[n]).revision_seq
  FROM unnest(written) n;
  RETURN written;
END $$;

-- A case that is not at the version before is left alone. Of two saves of one case, only one is written.
CREATE FUNCTION change_cases(saves case_save[], texts text[], places integer[]) RETURNS integer[]
LANGUAGE plpgsql AS $$
DECLARE
  written integer[];
BEGIN
  WITH changed AS (
    UPDATE cases SET
      target_digest = c.target_digest, payload_digest = c.payload_digest, status = c.status,
      waiting_on = c.waiting_on, risk = c.risk, wanted = c.wanted, card = c.card, version = c.version,
      account_seq = c.account_seq, updated_at = c.updated_at, expires_at = c.expires_at, due_at = c.due_at,
      status_at = c.status_at, authority = c.authority, review_rules = c.review_rules, decision = c.decision,
      decided_at = c.decided_at, started_at = c.started_at, settled_by = c.settled_by, twin_key = c.twin_key,
      provider_refs = c.provider_refs, doubted = c.doubted
    FROM (SELECT n, (head).* FROM (SELECT n, (saves[n]).head FROM unnest(places) n OFFSET 0) asked ORDER BY id, n) c
    WHERE cases.id = c.id AND cases.version = c.version - 1
    RETURNING c.n
  ) SELECT ARRAY(SELECT n FROM changed) INTO written;

  UPDATE case_states SET schema_version = (saves[n]).state_schema, state = texts[(saves[n]).state],
    revision_seq = coalesce((saves[n]).revision_seq, revision_seq)
  FROM unnest(written) n WHERE case_id = ((saves[n]).head).id;
  RETURN written;
END $$;

-- Writes the cases of the saves at these places, with all of their rows. Gives the places that were written.
CREATE FUNCTION write_cases(saves case_save[], texts text[], places integer[]) RETURNS integer[]
LANGUAGE plpgsql AS $$
DECLARE
  s case_save;
  n integer;
  fresh integer[];
  known integer[];
  unlinked text[];
  unwanted text[];
  new_words case_words[];
  new_events case_events[];
  new_contents content_save[];
  new_objections objections[];
  new_links case_links[];
  new_work work_items[];
  new_reports reports[];
BEGIN
  FOREACH n IN ARRAY places LOOP
    IF ((saves[n]).head).version = 1 THEN fresh := fresh || n; ELSE known := known || n; END IF;
  END LOOP;
  IF fresh IS NOT NULL THEN fresh := add_cases(saves, texts, fresh); END IF;
  IF known IS NOT NULL THEN known := change_cases(saves, texts, known); END IF;

  FOREACH n IN ARRAY '{}' || fresh || known LOOP
    s := saves[n];
    IF n = ANY (known) AND s.links IS NOT NULL THEN unlinked := unlinked || (s.head).id; END IF;
    IF n = ANY (known) AND s.work IS NOT NULL THEN unwanted := unwanted || (s.head).id; END IF;
    IF s.words IS NOT NULL THEN new_words := new_words || ((s.head).id, array_to_tsvector(s.words))::case_words; END IF;
    IF (s.head).kind = 'report' THEN new_reports := new_reports || s.report; END IF;
    new_events := new_events || s.events;
    new_contents := new_contents || s.contents;
    new_objections := new_objections || s.objections;
    new_links := new_links || s.links;
    new_work := new_work || s.work;
  END LOOP;

  IF unlinked IS NOT NULL THEN DELETE FROM case_links WHERE case_id = ANY (unlinked); END IF;
  IF unwanted IS NOT NULL THEN DELETE FROM work_items WHERE case_id = ANY (unwanted); END IF;
  IF new_words IS NOT NULL THEN
    INSERT INTO case_words SELECT * FROM unnest(new_words) ON CONFLICT (case_id) DO UPDATE SET words = excluded.words;
  END IF;
  IF cardinality(new_events) > 0 THEN INSERT INTO case_events SELECT * FROM unnest(new_events); END IF;
  IF cardinality(new_contents) > 0 THEN
    INSERT INTO contents (case_id, seq, part, salt, body)
    SELECT case_id, seq, part, salt, texts[body] FROM unnest(new_contents);
  END IF;
  IF cardinality(new_objections) > 0 THEN INSERT INTO objections SELECT * FROM unnest(new_objections); END IF;
  IF cardinality(new_links) > 0 THEN INSERT INTO case_links SELECT * FROM unnest(new_links); END IF;
  IF cardinality(new_work) > 0 THEN INSERT INTO work_items SELECT * FROM unnest(new_work); END IF;
  IF cardinality(new_reports) > 0 THEN
    INSERT INTO reports (case_id, account_id, execution, delivery, audience, released_by, deliver_by)
    SELECT case_id, account_id, execution, delivery, audience, released_by, deliver_by FROM unnest(new_reports)
    ON CONFLICT (case_id) DO UPDATE SET
      execution = excluded.execution, delivery = excluded.delivery, audience = excluded.audience,
      released_by = excluded.released_by, deliver_by = excluded.deliver_by;
  END IF;
  RETURN '{}' || fresh || known;
END $$;

-- Whether what a start takes is still there to be taken. The caller holds the fences of its allowances and grants.
CREATE FUNCTION can_take(s case_save) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  draw allowance_draw;
BEGIN
  FOREACH draw IN ARRAY coalesce(s.draws, '{}') LOOP
    PERFORM FROM allowance_usage(s.account_id, draw.key, draw.per_ms) WHERE used > draw.threshold;
    IF FOUND THEN RETURN false; END IF;
  END LOOP;
  IF cardinality(s.grants) > 0 THEN
    RETURN NOT EXISTS (SELECT FROM grants WHERE id = ANY (s.grants) AND ended IS NOT NULL);
  END IF;
  RETURN true;
END $$;

-- For a save that writes something which another may have read. It writes all of it or nothing.
CREATE FUNCTION save_alone(s case_save, texts text[]) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  has_case boolean := (s.head).id IS NOT NULL;
  used_up boolean := false;
  fence fence_use;
BEGIN
  IF still_standing(ARRAY[s]) = '{}' OR NOT can_take(s) THEN RETURN false; END IF;
  IF (s.observation).id IS NOT NULL THEN
    PERFORM FROM cases WHERE id = (s.head).id AND version = (s.head).version - 1 FOR NO KEY UPDATE;
    IF has_case AND NOT FOUND THEN RETURN false; END IF;
    INSERT INTO observations SELECT (s.observation).* ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN RETURN false; END IF;
  END IF;
  IF has_case THEN
    IF write_cases(ARRAY[s], texts, '{1}') = '{}' THEN RETURN false; END IF;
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

-- Saves several cases under one commit, each only if all that its decision read still stands, and says of each
-- whether it was saved. It holds no business rules. Fences are locked in hash order, and cases are written new ones
-- first and in key order, so that two batches do not deadlock. Plans are kept, so the settings leave the planner
-- only index probes, which stay right however much a table grows.
CREATE FUNCTION save_cases(p_saves jsonb, p_texts text) RETURNS boolean[] LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  saves case_save[] := ARRAY(SELECT s FROM jsonb_populate_recordset(NULL::case_save, p_saves) s);
  texts text[] := string_to_array(p_texts, E'\n');
  saved boolean[] := array_fill(false, ARRAY[cardinality(saves)]);
  in_turn boolean := false;
  fence record;
  one case_save;
  n integer;
BEGIN
  FOR fence IN
    SELECT fence_lock_key(asked.account_id, f.name) AS lock_key, bool_or(f.changed) AS changed
    FROM unnest(saves) asked, unnest(asked.fences) f
    GROUP BY 1 ORDER BY 1
  LOOP
    in_turn := in_turn OR fence.changed;
    IF fence.changed THEN
      PERFORM pg_advisory_xact_lock(fence.lock_key);
    ELSE
      PERFORM pg_advisory_xact_lock_shared(fence.lock_key);
    END IF;
  END LOOP;

  -- Whatever takes from an allowance or a grant changes its fence.
  FOREACH one IN ARRAY saves LOOP
    in_turn := in_turn OR (one.observation).id IS NOT NULL OR coalesce(cardinality(one.incidents), 0) > 0;
  END LOOP;

  IF in_turn THEN
    FOR n IN
      SELECT ordinality FROM unnest(saves) WITH ORDINALITY asked
      ORDER BY CASE WHEN (head).version > 1 THEN (head).id END NULLS FIRST,
        asked.account_id, (head).actor, (head).request_id, ordinality
    LOOP
      saved[n] := save_alone(saves[n], texts);
    END LOOP;
  ELSE
    FOREACH n IN ARRAY write_cases(saves, texts, still_standing(saves)) LOOP
      saved[n] := true;
    END LOOP;
  END IF;
  RETURN saved;
END $$;
