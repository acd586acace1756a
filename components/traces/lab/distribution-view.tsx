import type { ReactNode } from "react";
import { StepControl } from "@/components/explorer/step-control";
import { type Distribution, formatChance } from "@/lib/domain/lab/binomial";
import { DistributionChart } from "./distribution-chart";
import { OutcomeTable } from "./outcome-table";

const STEP_MS = 600;

interface ViewProps extends Distribution {
  position: number;
  onMove: (passes: number) => void;
}

function Figure({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div>
      <dt className="text-sm text-soft">{label}</dt>
      <dd className="text-lg font-semibold tabular-nums">{children}</dd>
    </div>
  );
}

export function DistributionView({ mean, outcomes, position, onMove }: ViewProps): ReactNode {
  const trials = outcomes.length - 1;
  const outcome = outcomes[position];
  const place = `${position} of ${trials} pass`;
  return (
    <>
      <div role="status" aria-label="Figures">
        <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
          <Figure label="Mean passes, n × p">{mean.toFixed()}</Figure>
          {outcome && (
            <>
              <Figure label={`Chance of exactly ${position}`}>{formatChance(outcome.exactly)}</Figure>
              <Figure label={`Of at least ${position}`}>{formatChance(outcome.atLeast)}</Figure>
              <Figure label={`Of at most ${position}`}>{formatChance(outcome.atMost)}</Figure>
            </>
          )}
        </dl>
      </div>
      <div>
        <DistributionChart mean={mean} outcomes={outcomes} position={position} />
        <input
          type="range"
          aria-label="Highlighted outcome"
          aria-valuetext={place}
          max={trials}
          value={position}
          onChange={(event) => onMove(event.target.valueAsNumber)}
          className="h-6 w-full accent-accent-fill"
        />
      </div>
      <StepControl
        current={position}
        count={outcomes.length}
        label={place}
        stepMs={STEP_MS}
        onStep={onMove}
      />
      <OutcomeTable outcomes={outcomes} position={position} />
    </>
  );
}
