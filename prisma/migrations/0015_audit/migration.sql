ALTER TABLE "keys" DROP CONSTRAINT "keys_kind";
ALTER TABLE "keys" ADD CONSTRAINT "keys_kind" CHECK ("kind" IN ('agent', 'observer', 'config', 'auditor'));

-- Search reads the log's entries, which the sealer writes, so that the write path keeps no index for it.
CREATE INDEX "log_entries_by_time" ON "log_entries" ("account_id", "at", "index");
CREATE INDEX "log_entries_by_type" ON "log_entries" ("account_id", "type", "at", "index");
CREATE INDEX "log_entries_by_name" ON "log_entries" ("account_id", "by_name", "at", "index")
  WHERE "by_name" IS NOT NULL;
-- Most entries are events of cases, which need neither of these: their key is their case.
CREATE INDEX "log_entries_by_kind" ON "log_entries" ("account_id", "kind", "at", "index")
  WHERE "kind" <> 'case-event';
CREATE INDEX "log_entries_by_case" ON "log_entries" ("account_id", "case_id")
  WHERE "kind" <> 'case-event' AND "case_id" IS NOT NULL;
