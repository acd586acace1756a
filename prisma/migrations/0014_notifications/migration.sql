CREATE TABLE "notification_channels" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "host" TEXT,
    "sealed_url" TEXT,
    "sealed_secret" TEXT,
    "sealed_old_secret" TEXT,
    "old_secret_until" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "delivered_at" TIMESTAMPTZ(3),
    "failing_since" TIMESTAMPTZ(3),
    "failure" TEXT,
    "lease_until" TIMESTAMPTZ(3),
    "tries" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "notification_channels_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "notification_routes" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "last_note" TEXT,
    "quiet_until" TIMESTAMPTZ(3),

    CONSTRAINT "notification_routes_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "notification_outbox" (
    "id" BIGSERIAL NOT NULL,
    "account_id" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "stage" TEXT NOT NULL DEFAULT 'first',
    "route_id" TEXT,
    "due_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "notification_outbox_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "notification_deliveries" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "channel_id" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "stage" TEXT NOT NULL,
    "route_id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "due_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "tried_at" TIMESTAMPTZ(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "detail" TEXT,
    "digest_size" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "notification_deliveries_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "notification_channels_account_id_name_key" ON "notification_channels"("account_id", "name");
CREATE INDEX "notification_routes_account_id_topic_idx" ON "notification_routes"("account_id", "topic");
CREATE INDEX "notification_outbox_due_at_idx" ON "notification_outbox"("due_at");
CREATE UNIQUE INDEX "notification_outbox_route_id_about_since_stage_key" ON "notification_outbox"("route_id", "about", "since", "stage");
CREATE INDEX "notification_deliveries_account_id_created_at_id_idx" ON "notification_deliveries"("account_id", "created_at", "id");
CREATE INDEX "notification_deliveries_channel_id_recipient_tried_at_idx" ON "notification_deliveries"("channel_id", "recipient", "tried_at");
CREATE UNIQUE INDEX "notification_deliveries_once" ON "notification_deliveries"("channel_id", "recipient", "about", "since", "stage", "route_id");

ALTER TABLE "notification_deliveries" ADD CONSTRAINT "notification_deliveries_channel_id_fkey" FOREIGN KEY ("channel_id") REFERENCES "notification_channels"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "notification_deliveries_unsent" ON "notification_deliveries" ("channel_id", "status", "due_at")
  WHERE "status" IN ('pending', 'failed');

-- Whether `cases.wanted` names anyone who could move the case. A statement's readers cannot.
CREATE FUNCTION wants_person(p_wanted jsonb) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
  SELECT coalesce(jsonb_path_exists(p_wanted, '$[*] ? (!exists(@.reader))'), false)
$$;

CREATE FUNCTION announce_case() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  its_topic text := CASE NEW.status WHEN 'needs-review' THEN 'review' WHEN 'unresolved' THEN 'unresolved' ELSE 'report' END;
BEGIN
  PERFORM FROM notification_routes WHERE account_id = NEW.account_id AND topic = its_topic LIMIT 1;
  IF NOT FOUND THEN RETURN NULL; END IF;
  IF its_topic = 'review' THEN
    -- A change of any of these can bring in other routes or people. Routing tells nobody twice.
    IF NOT wants_person(NEW.wanted)
      OR (OLD.status_at, OLD.wanted, OLD.review_rules, OLD.risk, OLD.expires_at)
        IS NOT DISTINCT FROM (NEW.status_at, NEW.wanted, NEW.review_rules, NEW.risk, NEW.expires_at)
    THEN RETURN NULL; END IF;
  ELSIF OLD.status = NEW.status THEN
    RETURN NULL;
  END IF;
  INSERT INTO notification_outbox (account_id, topic, about, since) VALUES (NEW.account_id, its_topic, NEW.id, NEW.status_at);
  RETURN NULL;
END $$;

-- PostgreSQL prepares the condition anew for every save, so it is kept as small as it can be.
CREATE TRIGGER announce AFTER INSERT OR UPDATE OF "status" ON "cases" FOR EACH ROW
  WHEN (NEW."status" = ANY ('{needs-review,unresolved,released,released-limited}'::text[]))
  EXECUTE FUNCTION announce_case();

CREATE FUNCTION announce_incident() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO notification_outbox (account_id, topic, about, since)
  SELECT NEW.account_id, 'incident', NEW.id, NEW.raised_at
  WHERE EXISTS (SELECT FROM notification_routes WHERE account_id = NEW.account_id AND topic = 'incident');
  RETURN NULL;
END $$;

CREATE TRIGGER announce AFTER INSERT ON "incidents" FOR EACH ROW EXECUTE FUNCTION announce_incident();
