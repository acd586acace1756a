import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import type { FigureLine } from "@/lib/contracts/report";
import { FigureInLine } from "./figure-status";
import { periodOf } from "./shown-figure";

/** A report's figures in brief, each with its status, rows and limits. */
export function FigureLines({ figures }: { figures: FigureLine[] }): ReactNode {
  return (
    <dl className="grid grid-cols-1 gap-x-4 gap-y-1 empty:hidden sm:grid-cols-[min(11rem,28%)_minmax(0,1fr)]">
      {figures.map((figure) => (
        <div key={figure.id} className="col-span-full grid grid-cols-subgrid">
          <dt className="text-soft">
            <Text>{figure.title}</Text>
            {figure.window && <span className="block text-sm text-faint">{periodOf(figure.window)}</span>}
          </dt>
          <dd>
            <FigureInLine figure={figure} measure={figure} />
            {figure.cautions.map((caution) => (
              <Text key={caution} className="block font-medium text-unknown">{`Caution: ${caution}`}</Text>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
