import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { counted } from "@/lib/domain/text/phrases";
import { CountButton } from "./count-button";
import { RateRows } from "./rate-rows";

export function OutcomeCard({ figures }: { figures: CohortFigures }): ReactNode {
  const { traces, outcome_rates, pass_k, tasks } = figures;
  const all = (
    <span className="text-soft">
      All traces <CountButton count={traces} selection={{}} />
    </span>
  );
  return (
    <Card title="Outcome" aside={all} className="break-inside-avoid">
      <RateRows rates={outcome_rates} selectionOf={(outcome) => ({ outcome })} />
      <p className="text-sm text-faint">
        Shares are of all traces, with the 95% interval in brackets. There is no overall score.
      </p>
      {pass_k.length > 0 ? (
        <div className="space-y-1 border-t pt-2">
          <dl className="grid grid-cols-[repeat(auto-fill,minmax(4rem,1fr))] gap-y-1">
            {pass_k.map((chance, index) => (
              <div key={index}>
                <dt className="text-sm text-soft">pass^{index + 1}</dt>
                <dd className="text-lg font-semibold tabular-nums">{chance.toFixed(3)}</dd>
              </div>
            ))}
          </dl>
          <p className="text-sm text-faint">
            pass^k is the chance that k trials of a task all pass, over {counted(tasks, "task")}.
          </p>
        </div>
      ) : (
        <p className="border-t pt-2 text-sm text-faint">There is no pass^k, since no task was tried twice.</p>
      )}
    </Card>
  );
}
