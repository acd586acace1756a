import type { ReactNode } from "react";
import { formatBytes } from "@/components/datasets/describe-file";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { formatNumber } from "@/components/ui/wording";
import type { TraceImport } from "@/lib/contracts/collection";
import { counted } from "@/lib/domain/text/phrases";
import { FORMAT_WORDS } from "./formats";

/** What a file turned out to hold. */
export function ImportSummary({ imported }: { imported: TraceImport }): ReactNode {
  const { format, traces, added, bytes, damaged, faults, warnings } = imported;
  return (
    <>
      <p className="text-soft">
        {counted(traces, "trace")}
        {added < traces && ` (${formatNumber(added)} new)`} · {FORMAT_WORDS[format]} · {formatBytes(bytes)}
      </p>
      {warnings.map((warning) => (
        <Notice key={warning} tone="unknown">
          {warning}
        </Notice>
      ))}
      {damaged > 0 && (
        <Notice tone="unknown">
          <p className="font-medium">
            {formatNumber(damaged)} cannot be read whole, and will stay in every count without passing any
            property.
          </p>
          <ul className="list-disc pl-4 text-sm">
            {faults.map((fault, index) => (
              <li key={index}>
                <FoldedText room={200}>{fault}</FoldedText>
              </li>
            ))}
          </ul>
          {damaged > faults.length && (
            <p className="text-sm">Each trace gives its own reasons when opened.</p>
          )}
        </Notice>
      )}
    </>
  );
}
