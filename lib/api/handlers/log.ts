import type { LOG_ROUTES } from "@/lib/contracts/routes/log-routes";
import { getEvidenceFile } from "@/lib/server/log/get-evidence-file";
import { listEntries } from "@/lib/server/log/list-entries";
import { listUnlogged } from "@/lib/server/log/list-unlogged";
import { getLogKey } from "@/lib/server/log/log-key";
import { getCheckpoint } from "@/lib/server/log/log-status";
import { proveConsistency, proveInclusion } from "@/lib/server/log/prove";
import type { Handlers } from "../handler";

export const LOG_HANDLERS: Handlers<keyof typeof LOG_ROUTES> = {
  "GET /log/key": ({ runtime, caller }) => getLogKey(runtime, caller),
  "GET /log/checkpoint": ({ runtime, member }) => getCheckpoint(runtime, member.account),
  "GET /log/entries": ({ runtime, member, query }) => listEntries(runtime, member.account, query),
  "GET /log/unlogged": ({ runtime, member, query }) => listUnlogged(runtime, member.account, query.cursor),
  "GET /log/proofs/inclusion": ({ runtime, member, query }) => proveInclusion(runtime, member.account, query),
  "GET /log/proofs/consistency": ({ runtime, member, query }) =>
    proveConsistency(runtime, member.account, query),
  "GET /actions/{id}/evidence": ({ runtime, caller, params }) =>
    getEvidenceFile(runtime, caller, "action", params.id),
  "GET /reports/{id}/evidence": ({ runtime, caller, params }) =>
    getEvidenceFile(runtime, caller, "report", params.id),
  "GET /statements/{id}/evidence": ({ runtime, caller, params }) =>
    getEvidenceFile(runtime, caller, "statement", params.id),
};
