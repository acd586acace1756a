import type { Page } from "@/lib/contracts/fields";
import type { ConsistencyQuery, EntryPage, EntryQuery, Proof, RowName } from "@/lib/contracts/log";

/** A log as the API gives it. Each throws if it cannot answer. */
export interface LogSource {
  entries: (query: EntryQuery) => Promise<EntryPage>;
  unlogged: (cursor: string | undefined) => Promise<Page<RowName>>;
  consistency: (query: ConsistencyQuery) => Promise<Proof>;
}
