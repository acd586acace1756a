import clsx from "clsx";
import { ChevronRight, CornerDownRight, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Fact, Facts } from "@/components/ui/facts";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { labelOf } from "@/components/ui/wording";
import type { Obligation } from "@/lib/contracts/obligation";
import { listed } from "@/lib/domain/text/phrases";
import { CAUSES } from "./causes";

function Details({ obligation }: { obligation: Obligation }): ReactNode {
  const { remedy, invalidated, depends_on, verifier, evidence_version, observed_at, scope } = obligation;
  return (
    <Facts>
      {remedy && (
        <Fact label="Remedy">
          <FoldedText>{remedy}</FoldedText>
        </Fact>
      )}
      {invalidated && (
        <Fact label="Stopped holding">
          <RelativeTime at={invalidated.at} />, because {CAUSES[invalidated.cause]}
        </Fact>
      )}
      {depends_on.length > 0 && (
        <Fact label="Depends on">
          <Text>{listed(depends_on.map(labelOf))}</Text>
        </Fact>
      )}
      <Fact label="Verifier">
        <Text mono>{verifier}</Text>
      </Fact>
      <Fact label="Evidence version">
        {evidence_version === null ? "None" : <Text mono>{evidence_version}</Text>}
      </Fact>
      <Fact label="Observed">{observed_at === null ? "Not yet" : <RelativeTime at={observed_at} />}</Fact>
      {Object.keys(scope).length > 0 && (
        <Fact label="Scope">
          {Object.entries(scope).map(([name, value]) => (
            <div key={name}>
              <span className="text-soft">{labelOf(name)}</span>{" "}
              <FoldedText mono room={200}>
                {String(value)}
              </FoldedText>
            </div>
          ))}
        </Fact>
      )}
    </Facts>
  );
}

/** What must be established, in order of dependency. The first that is unmet starts open. */
export function ObligationList({ obligations }: { obligations: Obligation[] }): ReactNode {
  const [firstUnmet] = useState(() => obligations.find(({ status }) => status !== "pass")?.id);
  return (
    <ol aria-label="Obligations" className="space-y-2">
      {obligations.map((obligation) => {
        const { id, status, reason, blocked_by: blockers, invalidated } = obligation;
        const blocked = blockers.length > 0;
        return (
          <li
            key={id}
            className={clsx(
              "rounded-lg border",
              blocked ? "border-dashed border-edge/60" : "bg-card",
              status === "fail" && "border-fail",
              status === "unknown" && !blocked && "border-dashed border-unknown",
            )}
          >
            <details open={id === firstUnmet} className="group">
              <summary className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 rounded-lg px-3 py-2.5">
                <ChevronRight className="mt-0.75 size-3.5 text-faint group-open:rotate-90" />
                <span className="flex flex-wrap items-center gap-1.5">
                  <Text className="mr-auto font-semibold">{labelOf(id)}</Text>
                  {invalidated && (
                    <Tag tone="fail" icon={Undo2}>
                      Invalidated
                    </Tag>
                  )}
                  {blocked && <Tag icon={CornerDownRight}>Blocked by {listed(blockers)}</Tag>}
                  <Tag tone={status}>{labelOf(status)}</Tag>
                </span>
                <Text className="col-start-2 text-soft">{reason}</Text>
              </summary>
              <div className="mr-3 ml-8.5 border-t py-2.5">
                <Details obligation={obligation} />
              </div>
            </details>
          </li>
        );
      })}
    </ol>
  );
}
