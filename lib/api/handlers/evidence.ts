import type { EVIDENCE_ROUTES } from "@/lib/contracts/routes/evidence-routes";
import { awaitWork } from "@/lib/server/observers/await-work";
import { giveVerdict } from "@/lib/server/observers/give-verdict";
import { listCitedFacts } from "@/lib/server/sources/list-cited-facts";
import { publishSource } from "@/lib/server/sources/publish-source";
import type { Handlers } from "../handler";

export const EVIDENCE_HANDLERS: Handlers<keyof typeof EVIDENCE_ROUTES> = {
  "PUT /sources": ({ runtime, member, body }) => publishSource(runtime, member, body),
  "GET /work": ({ runtime, member, query, disconnected }) =>
    awaitWork(runtime, member, query, disconnected()),
  "POST /actions/{id}/verdicts": ({ runtime, caller, params, body }) =>
    giveVerdict(runtime, caller, params.id, body),
  "GET /actions/{id}/facts": ({ runtime, caller, params }) => listCitedFacts(runtime, caller, params.id),
};
