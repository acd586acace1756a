import { ok } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import { advance } from "../advance";
import type { CommandRule } from "./command";
import { unlessOpen } from "./guards";

export const revoke: CommandRule<"revoke"> = (progress, { by, input: { reason } }, { now }) =>
  unlessOpen(progress.action) ??
  ok(
    advance(progress, {
      at: now,
      by: by.party,
      cause: "revoked",
      // The new epoch makes stale even an approval that is still on its way.
      facts: { revocation: { by: by.party, at: now, reason }, epoch: progress.action.epoch + 1, grants: [] },
      event: (after) => ({ type: "action.revoked", data: { ...standing(after), reason } }),
    }),
  );
