import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { Cohort } from "@/lib/contracts/cohort";
import { counted } from "@/lib/domain/text/phrases";
import { VerdictTag } from "../../viewer/verdict-tag";
import type { Previewed } from "./compare-draft";

export function PreviewedFindings({ property, cohort }: { property: Previewed; cohort: Cohort }): ReactNode {
  const { id, digest, findings, fail, unknown } = property;
  if (findings.length === 0) return null;
  const all = counted(fail + unknown, "finding");
  // The viewer knows only the cohort's own rules, and one of the same id would explain another verdict.
  const known = cohort.figures?.properties.some((each) => each.digest === digest);
  return (
    <details>
      <summary className="font-medium">
        {findings.length < fail + unknown ? `The first ${formatNumber(findings.length)} of ${all}` : all}
      </summary>
      {!known && (
        <p className="pt-1 text-sm text-faint">
          Each opens at the event in question, but the verdicts shown there are the cohort’s own.
        </p>
      )}
      <ul className="divide-y">
        {findings.map(({ number, trace, status, outcome, reason, events }) => {
          const [event] = events;
          const params = {
            cohort: cohort.id,
            number: String(number),
            ...(known ? { property: id } : event && { event }),
          };
          return (
            <li key={number} className="py-1.5">
              <div className="flex flex-wrap items-center gap-x-2">
                <VerdictTag status={status} />
                <PageLink to="/traces/view" params={params}>
                  <Text>{trace}</Text>
                </PageLink>
              </div>
              <Text className="text-sm text-soft">{`Outcome: ${outcome}. ${reason}`}</Text>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
