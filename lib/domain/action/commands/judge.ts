import { durationMs } from "@/lib/contracts/duration";
import { invalid, ok, refuse } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import { showTime } from "../../obligation/show-obligation";
import type { CheckVerdict } from "../action";
import { advance } from "../advance";
import type { CommandRule } from "./command";
import { unlessCurrent, unlessOpen } from "./guards";

export const judge: CommandRule<"judge"> = (progress, { by: { party }, input }, { now }) => {
  const { action } = progress;
  const check = action.assessment.checks.find(({ id }) => id === input.check);
  if (check && check.verifier !== party.name)
    return refuse("forbidden", `The check ${check.id} is judged by ${check.verifier ?? "its expression"}.`);
  const refusal = unlessOpen(action) ?? unlessCurrent(action, input.binding);
  if (refusal) return refusal;
  if (!check) return invalid({ path: "check", message: `is not a check of ${action.operation}` });

  const observedAt = Math.min(Date.parse(input.observed_at), now);
  const earlier = action.verdicts.find((each) => each.check === check.id);
  if (earlier && observedAt < earlier.observedAt)
    return refuse(
      "conflict",
      `The verdict on record was observed later, at ${showTime(earlier.observedAt)}.`,
    );

  const { status, reason, evidence_version: evidenceVersion, valid_for } = input;
  const same =
    earlier?.status === status && earlier.reason === reason && earlier.evidenceVersion === evidenceVersion;
  const verdict: CheckVerdict = {
    check: check.id,
    // Saying the same again is no new evidence, and so lapses no waiver.
    number: (earlier?.number ?? 0) + (same ? 0 : 1),
    status,
    reason,
    evidenceVersion,
    observedAt,
    validUntil: valid_for === undefined ? null : observedAt + durationMs(valid_for),
    by: party,
  };
  return ok(
    advance(progress, {
      at: now,
      by: party,
      cause: "verdict-changed",
      quiet: same,
      facts: { verdicts: [...action.verdicts.filter((each) => each !== earlier), verdict] },
      event: (after) => ({
        type: "verdict.given",
        data: { ...standing(after), check: check.id, verdict: status, reason },
      }),
    }),
  );
};
