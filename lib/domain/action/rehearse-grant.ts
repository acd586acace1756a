import { inScope, type Grant } from "../grant/grant";
import { standing, SYSTEM } from "../obligation/history";
import type { Action } from "./action";
import { advance } from "./advance";
import { scopeOfAction } from "./gather-evidence";
import { grantsFor } from "./surroundings";

/** What a grant would do for a waiting action, by the same rules that would apply it in earnest. */
export function rehearseGrant(action: Action, grant: Grant): "out-of-scope" | "released" | "still-held" {
  if (!inScope(grant, scopeOfAction(action))) return "out-of-scope";
  const after = advance(
    { action, events: [] },
    {
      at: action.asOf,
      by: SYSTEM,
      facts: { grants: [...action.grants, ...grantsFor(action, [grant])] },
      event: (granted) => ({
        type: "grant.applied",
        data: { ...standing(granted), grant: grant.id, approver: grant.by },
      }),
    },
  );
  return after.action.status === "authorized" ? "released" : "still-held";
}
