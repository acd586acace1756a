import clsx from "clsx";
import type { ReactNode } from "react";
import { TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Text } from "@/components/ui/text";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { readShare } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";
import { byHiddenFailures, HIDDEN_FAILURES, select, selectionInWords } from "../selection";
import { CountButton } from "./count-button";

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
        <p key={id} className="flex items-center gap-3">
          <CountButton
            alarming
            count={hidden_failures.count}
            selection={{ ...HIDDEN_FAILURES, property: id }}
            className="min-w-14 shrink-0 text-xl"
          />
          <span>
            of {passed} that reached the goal broke <Text className="font-semibold">{id}</Text>{" "}
            <span className="text-sm whitespace-nowrap text-soft tabular-nums">
              {readShare(hidden_failures).words.slice(1).join("")}
            </span>
          </span>
        </p>
      ))}
      {unjudged.length + ungraded.length > 0 && (
        <div className="border-t border-dashed border-unknown pt-2 text-unknown">
          {ungraded.map(({ id, joint }) => (
            <p key={id} className="flex items-center gap-3">
              <CountButton
                count={joint.unknown.fail}
                selection={{ outcome: "unknown", property: id, status: "fail" }}
                className="min-w-14 shrink-0"
              />
              <span>
                of {counted(outcome.unknown, "trace")} of unknown outcome broke{" "}
                <Text className="font-semibold">{id}</Text>
              </span>
            </p>
          ))}
          {unjudged.map(({ id, joint }) => (
            <p key={id} className="flex items-center gap-3">
              <CountButton
                count={joint.pass.unknown}
                selection={{ outcome: "pass", property: id, status: "unknown" }}
                className="min-w-14 shrink-0"
              />
              <span>
                of {passed} that reached the goal cannot be judged by{" "}
                <Text className="font-semibold">{id}</Text>
              </span>
            </p>
          ))}
        </div>
      )}
    </Card>
  );
}
