CREATE TABLE "desk_assignments" (
    "account_id" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "person_id" TEXT,
    "changed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "desk_assignments_pkey" PRIMARY KEY ("account_id","subject")
);

CREATE TABLE "desk_notes" (
    "id" BIGSERIAL NOT NULL,
    "account_id" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "desk_notes_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "desk_assignments_account_id_changed_at_idx" ON "desk_assignments"("account_id", "changed_at");
CREATE INDEX "desk_notes_account_id_subject_id_idx" ON "desk_notes"("account_id", "subject", "id");
CREATE INDEX "desk_notes_account_id_id_idx" ON "desk_notes"("account_id", "id");

-- Partial, so that an action which a rule allows and which completes never touches them.
CREATE INDEX "cases_desk_unresolved" ON "cases" ("account_id", "status_at", "id") WHERE "status" = 'unresolved';
CREATE INDEX "cases_desk_unstarted" ON "cases" ("account_id", "status_at", "id")
  WHERE "status" = 'authorized' AND "authority" IN ('person', 'grant');
CREATE INDEX "incidents_contradictions" ON "incidents" ("account_id") WHERE "kind" = 'contradiction';

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "desk_notes"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('notes are append-only');
