import { type ReactNode, useId, useState } from "react";
import { Segmented } from "@/components/ui/segmented";
import { Text } from "@/components/ui/text";

const VIEWS = [
  { value: "chart", label: "Chart" },
  { value: "table", label: "Table" },
] as const;

interface ChartSectionProps {
  title: string;
  chart: ReactNode;
  table: ReactNode;
}

/** A chart inside a measure's card, with a table of the same figures in its place on request. */
export function ChartSection({ title, ...views }: ChartSectionProps): ReactNode {
  const id = useId();
  const [view, setView] = useState<keyof typeof views>("chart");
  return (
    <div role="group" aria-labelledby={id} className="space-y-2 border-t pt-2">
      <div className="flex break-after-avoid items-center justify-between gap-3">
        <h3 id={id} className="min-w-0 font-semibold">
          <Text>{title}</Text>
        </h3>
        <Segmented label="Show as" className="print:hidden" value={view} choices={VIEWS} onChange={setView} />
      </div>
      {views[view]}
    </div>
  );
}
