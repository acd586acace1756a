import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import type { Cohort } from "@/lib/contracts/cohort";
import type { PropertyFigures } from "@/lib/contracts/cohort-result";
import { describeProperty } from "../../properties/describe-property";
import { JointTable } from "./joint-table";
import { RateRows } from "./rate-rows";
import { UnseenOperations } from "./unseen-operations";

interface PropertyCardsProps {
  set: Cohort["properties"];
  figures: PropertyFigures[];
}

/** Each property's own rates, beside how they fall among the outcomes. */
export function PropertyCards({ set: { name, version }, figures }: PropertyCardsProps): ReactNode {
  const request = { account: useConsole().account.id, params: { name }, query: { version } };
  const pinned = useApi("GET /property-sets/{name}", request, { staleTime: "static" }).data;
  return figures.map(({ id, rates, joint, ...each }) => {
    const property = pinned?.document.properties.find((written) => written.id === id);
    return (
      <Card
        key={id}
        title={<Text>{id}</Text>}
        aside={<span className="text-sm text-faint">Version {each.version}</span>}
        className="break-inside-avoid"
      >
        <div className="grid grid-cols-1 items-start gap-x-8 gap-y-3 @2xl:grid-cols-2">
          <div className="space-y-2">
            {property?.description && (
              <p>
                <FoldedText room={200}>{property.description}</FoldedText>
              </p>
            )}
            {property && (
              <p className="text-soft">
                <FoldedText room={200}>{describeProperty(property)}</FoldedText>
              </p>
            )}
            <UnseenOperations names={each.unseen_operations} />
            <RateRows rates={rates} selectionOf={(status) => ({ property: id, status })} />
          </div>
          <JointTable linked id={id} joint={joint} />
        </div>
      </Card>
    );
  });
}
