import { rolesPermit, type Role } from "@/lib/contracts/access";
import type { Report as ShownReport } from "@/lib/contracts/report";
import { offerOf, showOffer } from "../../dataset/dataset";
import { showObligation } from "../../obligation/show-obligation";
import type { Publication } from "../../source/source";
import { isInAudience, openingDelivers, type Reader } from "../audience";
import { releasable } from "../commands/release";
import { claimsOf } from "../declare-obligations";
import type { Report } from "../report";
import { whatChanged } from "../verifiers/source";
import { handoffOf, nextStep } from "./next-step";
import { showState } from "./show-line";

type Viewer = Reader & { roles: Role[] };

/** What is kept beside a report. */
export interface Beside extends Pick<ShownReport, "words" | "progress" | "result"> {
  /** The last publication of each dataset. A stale report has stopped following them. */
  latest: Map<string, Publication>;
}

function showViewer(report: Report, viewer: Viewer): ShownReport["viewer"] {
  const way = releasable(report);
  return {
    may_release: way.ok && rolesPermit(viewer.roles, "report.manage") ? way.value.as : null,
    in_audience: isInAudience(report, viewer),
    opening_delivers: openingDelivers(report, viewer),
  };
}

export function showReport(report: Report, { latest, ...beside }: Beside, viewer?: Viewer): ShownReport {
  const { id, account, execution } = report;
  return {
    ...showState(report),
    account,
    request_id: report.requestId,
    handoff: handoffOf(report),
    next: nextStep(report),
    inputs: report.inputs.map((input) => ({
      ...showOffer(input, input.read),
      current: whatChanged(input, offerOf(latest.get(input.dataset) ?? null)) === undefined,
    })),
    ...beside,
    errors: execution.state === "failed" ? execution.errors : [],
    release_note: report.release?.note ?? null,
    claims: claimsOf(report),
    obligations: report.obligations.map((each) => showObligation(each, { account, report: id })),
    viewer: viewer && showViewer(report, viewer),
  };
}
