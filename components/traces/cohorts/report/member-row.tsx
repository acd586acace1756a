import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { Text } from "@/components/ui/text";
import type { CohortMember } from "@/lib/contracts/cohort";
import { counted } from "@/lib/domain/text/phrases";
import { type Selection, toParams } from "../selection";
import { VerdictTag } from "../../viewer/verdict-tag";

const REASONS = 3;

interface MemberRowProps {
  cohort: string;
  member: CohortMember;
  selection: Selection;
}

/** A trace with why it did not pass. It opens the viewer, which goes to the decisive event. */
export function MemberRow({ cohort, member, selection }: MemberRowProps): ReactNode {
  const { number, name, outcome } = member;
  const objections = member.objections
    .filter(({ property }) => selection.property === undefined || property === selection.property)
    .toSorted((a, b) => Number(b.status === "fail") - Number(a.status === "fail"));
  return (
    <li className="relative space-y-1 px-4 py-2.5 hover:bg-page">
      <div className="flex items-start justify-between gap-3">
        <PageLink
          to="/traces/view"
          params={{ cohort, number: String(number), ...toParams(selection) }}
          className="min-w-0 font-semibold after:absolute after:inset-0"
        >
          <Text>{name}</Text>
        </PageLink>
        <span className="shrink-0 text-sm text-faint">
          Outcome <VerdictTag status={outcome} />
        </span>
      </div>
      {objections.slice(0, REASONS).map(({ property, status, reason }) => (
        <p key={property} className="text-sm text-soft">
          <VerdictTag status={status} /> <Text className="font-medium text-ink">{`${property}:`}</Text>{" "}
          <Text>{reason}</Text>
        </p>
      ))}
      {objections.length > REASONS && (
        <p className="text-sm text-faint">And {counted(objections.length - REASONS, "more reason")}.</p>
      )}
      {objections.length === 0 && (
        <p className="text-sm text-soft">
          <VerdictTag status="pass" /> <Text>{selection.property ?? "Every property"}</Text>
        </p>
      )}
    </li>
  );
}
