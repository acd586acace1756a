import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { describeFound } from "@/components/datasets/preview/reading-settings";
import { useConsole } from "@/components/shell/use-console";
import { CoverageTag } from "@/components/sources/coverage-tag";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Report } from "@/lib/contracts/report";
import type { TableSummary } from "@/lib/contracts/report-result";
import type { Reading } from "@/lib/contracts/table";
import { counted } from "@/lib/domain/text/phrases";

function describeReading(reading: Reading): string {
  const settings = describeFound(reading).map(({ label, text }) => `${label}: ${text}`);
  return [counted(reading.rows, "row"), reading.format.toUpperCase(), ...settings].join(" · ");
}

function HowItWasRead({ table: { reading, dropped_rows } }: { table: TableSummary }): ReactNode {
  if (!reading) return <p className="text-soft">Nothing was read, so it is not known to be empty.</p>;
  const dropped = `${counted(dropped_rows, "row")} dropped by the definition’s rule for repeated keys.`;
  return (
    <>
      <Text className="block text-soft">{describeReading(reading)}</Text>
      <ul className="list-disc pl-4 empty:hidden">
        {[...reading.notes, ...(dropped_rows > 0 ? [dropped] : [])].map((note, index) => (
          <li key={index}>
            <FoldedText>{note}</FoldedText>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Each file that the run was given, what was declared of it, and how it was read. */
export function DataCard({ report: { inputs, result } }: { report: Report }): ReactNode {
  const { can } = useConsole();
  return (
    <Card title="The data" className="break-inside-avoid">
      <ul className="space-y-3">
        {inputs.map(({ table, dataset, coverage, observed_at, current }) => {
          const summary = result?.tables.find(({ name }) => name === table);
          const name = <Text>{table === dataset ? table : `${table}, from ${dataset}`}</Text>;
          return (
            <li key={table} className="space-y-1">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <span className="mr-auto min-w-0 font-medium">
                  {can("dataset.list") ? (
                    <PageLink to={`/reports/datasets/${dataset}`}>{name}</PageLink>
                  ) : (
                    name
                  )}
                </span>
                {!current && <Tag tone="fail">Changed since</Tag>}
                <CoverageTag coverage={coverage} />
              </div>
              {summary && <HowItWasRead table={summary} />}
              {observed_at && (
                <p className="text-sm text-faint">
                  Data taken <RelativeTime at={observed_at} />
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
