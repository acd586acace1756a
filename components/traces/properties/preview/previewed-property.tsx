import clsx from "clsx";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Cohort } from "@/lib/contracts/cohort";
import { counted } from "@/lib/domain/text/phrases";
import { JointTable } from "../../cohorts/report/joint-table";
import { RateRows } from "../../cohorts/report/rate-rows";
import { UnseenOperations } from "../../cohorts/report/unseen-operations";
import type { Previewed } from "./compare-draft";
import { PreviewedFindings } from "./previewed-findings";

interface PreviewedPropertyProps {
  property: Previewed;
  cohort: Cohort;
  outdated: boolean;
}

function describeChanges(changed: number | null): string {
  if (changed === null) return "New: the cohort has no property of this id.";
  if (changed === 0) return "No verdict differs from the cohort’s.";
  return `${counted(changed, "verdict")} ${changed === 1 ? "differs" : "differ"} from the cohort’s.`;
}

export function PreviewedProperty({ property, cohort, outdated }: PreviewedPropertyProps): ReactNode {
  const { id, rates, joint, changed } = property;
  const mark = (
    <Tag tone="unknown" icon={History}>
      Out of date
    </Tag>
  );
  return (
    <Card
      title={<Text>{id}</Text>}
      aside={outdated && mark}
      className={clsx(outdated && "border-dashed border-unknown")}
    >
      <div className={clsx("space-y-2", outdated && "grayscale")}>
        <UnseenOperations names={property.unseen_operations} />
        <RateRows rates={rates} />
        <p className={changed ? "font-medium" : "text-soft"}>{describeChanges(changed)}</p>
        <JointTable id={id} joint={joint} />
        <PreviewedFindings property={property} cohort={cohort} />
      </div>
    </Card>
  );
}
