import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Report } from "@/lib/contracts/report";
import { listed } from "@/lib/domain/text/phrases";
import { DeliveryTag } from "../report-states";

/** Who released a report to whom, and whether it reached them. Nothing before it is released. */
export function ReleaseCard({ report: { released, release_note, delivery } }: { report: Report }): ReactNode {
  if (!released) return null;
  const { by, at, limited, audience } = released;
  const { due_at, delivered } = delivery;
  const names = [
    ...audience.people.map(({ name }) => name),
    ...audience.groups.map((name) => `the group ${name}`),
  ];
  return (
    <Card
      title="Release and delivery"
      aside={<DeliveryTag delivery={delivery} />}
      className="break-inside-avoid"
    >
      <Facts>
        <Fact label="Released">
          {limited ? "As limited, by" : "By"} <Text>{by.name}</Text>, <RelativeTime at={at} />
        </Fact>
        <Fact label="Audience">
          <FoldedText room={300}>{listed(names)}</FoldedText>
        </Fact>
        {due_at && (!delivered || delivered.late) && (
          <Fact label="Deadline">
            <RelativeTime at={due_at} />
          </Fact>
        )}
        {delivered && (
          <Fact label="Delivered">
            <Text>
              {delivered.how === "opened"
                ? `${delivered.recipient} opened it`
                : `${delivered.by.name} posted a receipt for ${delivered.recipient}`}
            </Text>
            , <RelativeTime at={delivered.at} />
          </Fact>
        )}
        {release_note !== null && (
          <Fact below label="The manager’s note">
            <FoldedText>{release_note}</FoldedText>
          </Fact>
        )}
      </Facts>
    </Card>
  );
}
