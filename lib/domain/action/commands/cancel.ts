import { ok } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import { advance } from "../advance";
import type { CommandRule } from "./command";
import { unlessOpen } from "./guards";

export const cancel: CommandRule<"cancel"> = (progress, { by, input: { reason = null } }, { now }) =>
  unlessOpen(progress.action) ??
  ok(
    advance(progress, {
      at: now,
      by: by.party,
      facts: { closing: { status: "cancelled", by: by.party, at: now, reason } },
      event: (after) => ({ type: "action.cancelled", data: { ...standing(after), reason } }),
    }),
  );
