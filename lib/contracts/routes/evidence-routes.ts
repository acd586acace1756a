import { z } from "zod";
import { GiveVerdict } from "../action-commands";
import { Bundle } from "../bundle";
import { CitedFacts, PublishSource, Source } from "../source";
import { Work, WorkQuery } from "../work";
import type { RouteTable } from "./route";

export const EVIDENCE_ROUTES = {
  "PUT /sources": {
    summary: "Publish a source's version, coverage and facts",
    access: { to: "account", permission: "evidence.give" },
    body: PublishSource,
    reply: Source,
  },
  "GET /work": {
    summary: "List what waits on this observer, or wait for more",
    access: { to: "account", permission: "evidence.give" },
    query: WorkQuery,
    reply: Work,
  },
  "POST /actions/{id}/verdicts": {
    summary: "Judge a check that names this observer",
    access: { to: "record", permission: "evidence.give" },
    body: GiveVerdict,
    reply: Bundle,
  },
  "GET /actions/{id}/facts": {
    summary: "Read the facts of the sources that an action cites, as cited and as they are now",
    access: { to: "record", permission: "account.read" },
    reply: z.object({ items: z.array(CitedFacts) }),
  },
} satisfies RouteTable;
