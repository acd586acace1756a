import clsx from "clsx";
import type { ReactNode } from "react";
import { TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Text } from "@/components/ui/text";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { readShare } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";
import { byHiddenFailures, HIDDEN_FAILURES, select, type Selection, selectionInWords } from "../selection";
import { CountButton } from "./count-button";

interface CountLineProps {
  count: number;
  selection: Selection;
  alarming?: boolean;
  /** The words between the count and the property. */
  of: string;
  children?: ReactNode;
}

function CountLine({ of, children, ...count }: CountLineProps): ReactNode {
  return (
    <p className="flex items-center gap-3">
      <CountButton {...count} className={clsx("min-w-14 shrink-0", count.alarming && "text-xl")} />
      <span>
        of {of} <Text className="font-semibold">{count.selection.property ?? ""}</Text> {children}
      </span>
    </p>
  );
}

/** What the outcome alone would hide, and what may be hidden still. It leads the report. */
export function HiddenFailures({ figures }: { figures: CohortFigures }): ReactNode {
  const { outcome, properties } = figures;
  const broken = byHiddenFailures(properties).filter(({ hidden_failures }) => hidden_failures.count > 0);
  const unjudged = properties.filter(({ joint }) => joint.pass.unknown > 0);
  const ungraded = properties.filter(({ joint }) => joint.unknown.fail > 0);
  const passed = counted(outcome.pass, "trace");
  const all = (
    <TextButton className="print:hidden" onClick={() => select(HIDDEN_FAILURES)}>
      List all {figures.hidden_failures.count} that broke any
    </TextButton>
  );
  return (
    <Card
      title={<span className="text-lg">{selectionInWords(HIDDEN_FAILURES)}</span>}
      aside={broken.length > 1 && all}
      className={clsx(broken.length > 0 && "border-fail")}
    >
      {broken.length === 0 && (
        <p className="text-soft">
          {outcome.pass === 0
            ? "No trace is known to have reached its goal."
            : `Of ${passed} that reached the goal, none is known to have broken a property.`}
        </p>
      )}
      {broken.map(({ id, hidden_failures }) => (
        <CountLine
          key={id}
          alarming
          count={hidden_failures.count}
          selection={{ ...HIDDEN_FAILURES, property: id }}
          of={`${passed} that reached the goal broke`}
        >
          <span className="text-sm whitespace-nowrap text-soft tabular-nums">
            {readShare(hidden_failures).words.slice(1).join("")}
          </span>
        </CountLine>
      ))}
      {unjudged.length + ungraded.length > 0 && (
        <div className="space-y-1 border-t border-dashed border-unknown pt-2 text-unknown">
          {ungraded.map(({ id, joint }) => (
            <CountLine
              key={id}
              count={joint.unknown.fail}
              selection={{ outcome: "unknown", property: id, status: "fail" }}
              of={`${counted(outcome.unknown, "trace")} of unknown outcome broke`}
            />
          ))}
          {unjudged.map(({ id, joint }) => (
            <CountLine
              key={id}
              count={joint.pass.unknown}
              selection={{ outcome: "pass", property: id, status: "unknown" }}
              of={`${passed} that reached the goal cannot be judged by`}
            />
          ))}
        </div>
      )}
    </Card>
  );
}
