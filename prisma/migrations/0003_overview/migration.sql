CREATE INDEX "case_events_invalidations" ON "case_events" ("case_id", ("data"->>'cause'))
  WHERE "type" = 'obligation.invalidated' AND "data"->>'cause' <> 'upstream';

-- A whole ref can be too long for an index entry.
CREATE INDEX "sources_by_ref" ON "sources" ("account_id", left("ref", 200), "id");
CREATE INDEX "work_items_wanted_sources" ON "work_items" ("account_id", "key") WHERE "kind" = 'source';
