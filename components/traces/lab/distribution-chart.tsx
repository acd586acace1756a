import type { ReactNode } from "react";
import { type Distribution, formatChance } from "@/lib/domain/lab/binomial";

/** With more bars than this, gaps between them would be narrower than a pixel. */
const MAX_SPACED_BARS = 100;
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100];
const MAX_TICKS = 10;

interface ChartProps extends Distribution {
  position: number;
}

/** For the eye only: the table has the same figures. */
export function DistributionChart({ mean, outcomes, position }: ChartProps): ReactNode {
  const trials = outcomes.length - 1;
  const peak = outcomes.map(({ exactly }) => exactly).reduce((most, each) => (each.gt(most) ? each : most));
  const gap = outcomes.length > MAX_SPACED_BARS ? 0 : 0.08;
  const tickStep = TICK_STEPS.find((step) => trials / step <= MAX_TICKS) ?? trials;
  const middleOf = (passes: number): string => `${((passes + 0.5) / outcomes.length) * 100}%`;
  const [meanAt, positionAt] = [middleOf(mean.toNumber()), middleOf(position)];

  return (
    <div aria-hidden className="text-sm text-faint">
      <p>
        The tallest bar is {formatChance(peak)}. The dashed line is the mean, and the coloured bars add up to
        “at least”.
      </p>
      <div className="relative mt-2 h-44 border-b border-edge">
        <div
          className="absolute inset-y-0 min-w-1 -translate-x-1/2 rounded-t-sm bg-accent-wash ring-1 ring-accent/40"
          style={{ left: positionAt, width: `${100 / outcomes.length}%` }}
        />
        <svg
          viewBox={`0 0 ${outcomes.length} 1.05`}
          preserveAspectRatio="none"
          className="relative size-full"
        >
          {outcomes.map(({ passes, exactly }) => {
            const height = exactly.toNumber() / peak.toNumber();
            const look =
              passes === position ? "fill-accent" : passes > position ? "fill-accent/45" : "fill-edge/60";
            return (
              <rect
                key={passes}
                x={passes + gap}
                y={1.05 - height}
                width={1 - 2 * gap}
                height={height.toFixed(4)}
                className={look}
              />
            );
          })}
        </svg>
        <div className="absolute inset-y-0 border-l border-dashed border-ink" style={{ left: meanAt }} />
      </div>
      <div className="relative h-5 tabular-nums">
        {outcomes
          .filter(({ passes }) => passes % tickStep === 0)
          .map(({ passes }) => (
            <span key={passes} className="absolute -translate-x-1/2" style={{ left: middleOf(passes) }}>
              {passes}
            </span>
          ))}
      </div>
    </div>
  );
}
