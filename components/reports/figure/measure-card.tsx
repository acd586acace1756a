import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import type { Measure, TableSummary } from "@/lib/contracts/report-result";
import { groupDigits } from "@/lib/domain/measure/figure-words";
import { GroupBreakdown } from "../chart/group-breakdown";
import { CoverageBar } from "./coverage-bar";
import { FigureTag, FigureValue } from "./figure-status";
import { LIMIT_KINDS, LimitPanel } from "./limit-panel";
import { RowsBehind } from "./rows-behind";

function Quotient({ measure: { numerator, denominator } }: { measure: Measure }): ReactNode {
  if (!numerator || !denominator) return null;
  return (
    <Text className="block text-soft">{`${groupDigits(numerator)} / ${groupDigits(denominator)}, pooled over the rows`}</Text>
  );
}

function Rows({ measure }: { measure: Measure }): ReactNode {
  const { limits, rows, unknown_rows, sample, known_value, known_rows, total_rows } = measure;
  return (
    <>
      {rows && <RowsBehind title="Rows found" count={Number(known_value)} names={rows} sample={sample} />}
      {unknown_rows && (
        <RowsBehind
          title="Rows that could not be decided"
          count={(total_rows ?? 0) - (known_rows ?? 0)}
          names={unknown_rows}
        />
      )}
      {limits.map((limit, index) => (
        <RowsBehind
          key={index}
          title={`Behind the ${LIMIT_KINDS[limit.code].word.toLowerCase()} in ${limit.table}`}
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
