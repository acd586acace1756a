import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import type { Measure, TableSummary } from "@/lib/contracts/report-result";
import { groupDigits } from "@/lib/domain/measure/figure-words";
import { counted } from "@/lib/domain/text/phrases";
import { GroupBreakdown } from "../chart/group-breakdown";
import { CoverageBar } from "./coverage-bar";
import { FigureTag, FigureValue } from "./figure-status";
import { LimitPanel } from "./limit-panel";
import { RowsBehind } from "./rows-behind";

function Quotient({ measure: { numerator, denominator } }: { measure: Measure }): ReactNode {
  if (!numerator || !denominator) return null;
  return (
    <Text className="block text-soft">{`${groupDigits(numerator)} / ${groupDigits(denominator)}, pooled over the rows`}</Text>
  );
}

function Rows({ measure }: { measure: Measure }): ReactNode {
  const { limits, rows, unknown_rows, sample, known_value, known_rows, total_rows } = measure;
  const found = Number(known_value);
  const undecided = (total_rows ?? 0) - (known_rows ?? 0);
  return (
    <>
      {rows && (
        <RowsBehind title={`Found: ${counted(found, "row")}`} count={found} names={rows} sample={sample} />
      )}
      {unknown_rows && (
        <RowsBehind
          title={`Could not be decided: ${counted(undecided, "row")}`}
          count={undecided}
          names={unknown_rows}
        />
      )}
      {limits.map((limit, index) => (
        <RowsBehind
          key={index}
          title={`Behind “${limit.detail}”`}
          count={limit.count}
          names={limit.rows}
          sample={limit.sample}
        />
      ))}
    </>
  );
}

interface MeasureCardProps {
  measure: Measure;
  /** The result's tables. With them, the bar can say how much of a partial source was not seen. */
  tables?: TableSummary[];
  /** Sits opposite the title. */
  aside?: ReactNode;
  /** Follows the groups. */
  children?: ReactNode;
}

/** A figure with its limits beside it, the rows behind them, and its groups. */
export function MeasureCard({ measure, tables, aside, children }: MeasureCardProps): ReactNode {
  const { title, meaning, status, window, groups } = measure;
  const source = tables?.find(({ name }) => name === measure.tables[0])?.coverage;
  return (
    <Card title={<Text className="text-lg">{title}</Text>} aside={aside} className="@container">
      {meaning && (
        <p className="-mt-1 text-soft">
          <FoldedText>{meaning}</FoldedText>
        </p>
      )}
      {window && (
        <Text className="block text-sm text-faint">
          {`Rows whose ${window.column} is from ${exactTime(window.from)} until before ${exactTime(window.to)}`}
        </Text>
      )}
      <div className="grid break-inside-avoid grid-cols-1 gap-x-6 gap-y-3 pb-1 @xl:grid-cols-2">
        <div className="space-y-2">
          <div className="flex flex-wrap items-center gap-x-3">
            <FigureValue figure={measure} measure={measure} className="text-[1.75rem]/9 tracking-tight" />
            <FigureTag figure={measure} measure={measure} />
          </div>
          <Quotient measure={measure} />
          {status === "partial" && (
            <p className="font-medium text-unknown">The complete figure is unknown.</p>
          )}
          {status === "blocked" ? (
            <p className="text-soft">It cannot be worked out, which is not the same as zero.</p>
          ) : (
            <CoverageBar figure={measure} source={source} />
          )}
        </div>
        <LimitPanel figure={measure} />
      </div>
      <Rows measure={measure} />
      {groups && groups.length > 0 && <GroupBreakdown measure={measure} groups={groups} />}
      {children}
    </Card>
  );
}
