-- Plans the copies of the seed's actions. `seeds` (id, copies, order, run) and `wanted` (size) are there already.

CREATE FUNCTION sha(text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$ SELECT encode(sha256($1::bytea), 'hex') $$;

CREATE FUNCTION iso(timestamptz) RETURNS text
LANGUAGE sql STABLE AS $$ SELECT to_char($1 AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') $$;

CREATE TABLE originals AS
SELECT s.*, c.account_id, c.actor, c.operation, c.created_at, c.updated_at, c.expires_at, c.decided_at,
  state->>'salt' AS salt, state->>'epoch' AS epoch, state#>>'{revision,refsDigest}' AS refs,
  state#>>'{assessment,termsDigest}' AS terms, (k.body::json->'payload')::text AS payload
FROM seeds s JOIN cases c USING (id)
JOIN (SELECT case_id AS id, state::jsonb FROM case_states) states USING (id)
JOIN contents k ON k.case_id = s.id AND k.part = 'revision';

-- All the text in which a copy differs from its original.
CREATE FUNCTION marks(o originals, id text, "order" text, run text, created timestamptz, changed timestamptz)
RETURNS text[] LANGUAGE plpgsql STABLE AS $$
DECLARE
  payload text := 'sha256:' || sha(replace(o.payload, o.order, "order"));
  target text := 'order:' || "order";
BEGIN
  RETURN ARRAY[
    id, millis(changed)::text, iso(changed), millis(created)::text, iso(created),
    iso(created + (o.expires_at - o.created_at)), "order", run, payload,
    right(sha(target), 32), right(sha('tickets/' || "order"), 32), right(sha('orders/' || "order"), 32),
    right(sha(concat_ws(E'\n', o.operation, payload, target)), 32), right(sha(o.operation || E'\n' || target), 32),
    sha(format(
      '{"account":"%s","actor":"%s","epoch":%s,"id":"act_%s","input_refs":"%s","operation":"%s","payload":"%s",'
      '"revision":1,"salt":"%s","target":"%s","terms":"%s"}',
      o.account_id, o.actor, o.epoch, id, o.refs, o.operation, payload, o.salt, target, o.terms))];
END $$;

-- An original's text as a pattern for format(), which a copy's marks fill.
CREATE FUNCTION pattern_of(o originals, body text) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
  own text[] := marks(o, substr(o.id, 5), o.order, o.run, o.created_at, o.updated_at);
  at timestamptz;
BEGIN
  body := regexp_replace(replace(body, '%', '%%'), '(obs|inc)_[0-9a-z]{22}', '\1_%1$s', 'g');
  FOR n IN REVERSE cardinality(own)..1 LOOP
    body := replace(body, own[n], '%' || n || '$s');
  END LOOP;
  -- Whatever followed the proposal happens to a copy all at once.
  FOR at IN SELECT e.at FROM case_events e WHERE case_id = o.id LOOP
    body := replace(replace(body, millis(at)::text, '%2$s'), iso(at), '%3$s');
  END LOOP;
  RETURN body;
END $$;

-- Every 10,000 in a row have the same mix. They are spread evenly over the 90 days before the seed, five to a run,
-- and people take from 5 seconds to a day to decide.
CREATE TABLE copies AS
WITH slots AS MATERIALIZED (
  SELECT o, row_number() OVER (ORDER BY sha(o.order || turn)) - 1 AS slot
  FROM originals o, generate_series(1, o.copies) turn
), span AS MATERIALIZED (
  SELECT min(created_at) AS until, (SELECT size FROM wanted) - count(*)::int AS copies FROM originals
)
SELECT (o).id AS original, created, changed,
  marks(o, lpad(to_hex(millis(created)), 12, '0') || left(sha(n::text), 10),
    (100000000 + n)::text, (200000000 + n / 5)::text, created, changed) AS marks
FROM (
  SELECT n, o, created, date_trunc('milliseconds', least(until, created + interval '1 second' * CASE
    WHEN (o).updated_at = (o).created_at THEN 0
    WHEN (o).decided_at IS NULL THEN 1
    ELSE 5 * 17280 ^ (n * 0.6180339887::float8 - floor(n * 0.6180339887::float8)) END)) AS changed
  FROM (
    SELECT n, until, date_trunc('milliseconds', until - interval '2160 hours' * (1 - n::float8 / copies)) AS created
    FROM span, generate_series(0, copies - 1) n OFFSET 0) times
  JOIN slots ON slot = n % 10000 ORDER BY n OFFSET 0) planned;
