import { EvidenceFile } from "../evidence-file";
import { pageOf, PageQuery } from "../fields";
import {
  ConsistencyQuery,
  EntryPage,
  EntryQuery,
  InclusionQuery,
  LogKey,
  LogStatus,
  Proof,
  RowName,
} from "../log";
import type { RouteTable } from "./route";

const read = { to: "account", permission: "log.read" } as const;

export const LOG_ROUTES = {
  "GET /log/key": {
    summary: "Read the public key that signs the account's log",
    access: { to: "caller" },
    reply: LogKey,
  },
  "GET /log/checkpoint": {
    summary: "Seal what has been written, and read the log's signed checkpoint",
    access: read,
    reply: LogStatus,
  },
  "GET /log/entries": {
    summary: "List the log's entries in order, with leaves made from the rows as they are now",
    access: read,
    query: EntryQuery,
    reply: EntryPage,
  },
  "GET /log/unlogged": {
    summary: "Search for rows of history that are not in the log. A page may be empty and have a next",
    access: read,
    query: PageQuery.pick({ cursor: true }),
    reply: pageOf(RowName),
  },
  "GET /log/proofs/inclusion": {
    summary: "Prove that an entry is in the tree of a size",
    access: read,
    query: InclusionQuery,
    reply: Proof,
  },
  "GET /log/proofs/consistency": {
    summary: "Prove that the tree of one size begins with that of another",
    access: read,
    query: ConsistencyQuery,
    reply: Proof,
  },
  "GET /actions/{id}/evidence": {
    summary: "Export an action's history with its proofs, once that is sealed",
    access: { to: "record", permission: "action.read" },
    reply: EvidenceFile,
  },
  "GET /reports/{id}/evidence": {
    summary: "Export a report's history with its proofs, once that is sealed",
    access: { to: "record", permission: "report.inspect" },
    reply: EvidenceFile,
  },
  "GET /statements/{id}/evidence": {
    summary: "Export a statement's history with its proofs, once that is sealed",
    access: { to: "record", permission: "statement.inspect" },
    reply: EvidenceFile,
  },
} satisfies RouteTable;
