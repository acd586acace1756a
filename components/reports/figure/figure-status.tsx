import clsx from "clsx";
import { createContext, type ReactNode, useContext } from "react";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Tone } from "@/components/ui/tone";
import type { FigureStatus } from "@/lib/contracts/report-result";
import { figureLabel, formatFigure } from "@/lib/domain/measure/figure-words";
import { limitsOf, type MeasureKind, rowsOf, type ShownFigure } from "./shown-figure";

const TONES: Record<FigureStatus, Tone> = { complete: "pass", partial: "unknown", blocked: "fail" };

export const STATUS_TEXT: Record<FigureStatus, string> = {
  complete: "text-pass",
  partial: "text-unknown",
  blocked: "text-fail",
};

export interface FigureProps {
  figure: ShownFigure;
  measure: MeasureKind;
}

/** A blocked figure's label stands in the place of its value, so its tag does not repeat it. */
export function statusWords({ figure: { status }, measure }: FigureProps): string {
  const label = figureLabel(status, measure.tool);
  return { complete: `Complete ${label.toLowerCase()}`, partial: label, blocked: "Blocked" }[status];
}

/** True round the figures of a stale report, none of which may look like one that holds. */
export const StaleFigures = createContext(false);

export function FigureTag(props: FigureProps): ReactNode {
  const stale = useContext(StaleFigures);
  if (stale && props.figure.status === "complete") return <Tag>Complete when it was run</Tag>;
  return <Tag tone={TONES[props.figure.status]}>{statusWords(props)}</Tag>;
}

export function FigureValue({ figure, measure, className }: FigureProps & { className?: string }): ReactNode {
  const value = formatFigure(figure, measure);
  return (
    <Text className={clsx("font-semibold tabular-nums", value === null && "text-soft", className)}>
      {value ?? figureLabel("blocked", measure.tool)}
    </Text>
  );
}

/** A figure in a line of text: its value, its status, its rows and its limits. */
export function FigureInLine({ figure, measure }: FigureProps): ReactNode {
  return (
    <span className="flex min-w-0 flex-wrap items-baseline gap-x-2 gap-y-0.5">
      <FigureValue figure={figure} measure={measure} />
      <span className="flex self-center">
        <FigureTag figure={figure} measure={measure} />
      </span>
      <span className="text-soft empty:hidden">{rowsOf(figure)}</span>
      {figure.limits.length > 0 && (
        <Text className={clsx("font-medium", STATUS_TEXT[figure.status])}>{limitsOf(figure)}</Text>
      )}
    </span>
  );
}
