import type { Verdict, Verifier } from "../../obligation/obligation";
import { showTime } from "../../obligation/show-obligation";
import type { Report } from "../report";

function judge({ delivered, overdue, dismissed }: Report): Verdict {
  if (delivered) {
    const { how, by, recipient, late, at } = delivered;
    const what = how === "opened" ? `${recipient} opened it` : `${by.name} posted a receipt for ${recipient}`;
    return { status: "pass", reason: `${what}${late ? ", after its deadline" : ""}.`, observedAt: at };
  }
  const text = "Somebody in its audience must open it, or an observer must post a receipt.";
  if (!overdue)
    return {
      status: "unknown",
      reason: "It is not known to have reached anybody.",
      remedy: { waitingOn: null, text },
    };
  return {
    status: "fail",
    reason: "Its deadline has passed, and it is not known to have reached anybody.",
    remedy: dismissed ? undefined : { waitingOn: null, text },
  };
}

export const deliveryVerifier: Verifier<Report> = {
  name: "audience-delivery@1",
  scope: ({ release }) => ({ ...(release && { deadline: showTime(release.dueAt) }) }),
  verify: (report) => ({ ...judge(report), evidenceVersion: report.release?.result }),
};
