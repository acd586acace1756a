import type { ReactNode } from "react";
import { RefusalNotice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { ImportSummary } from "./import-summary";
import type { FileResult } from "./use-imports";

function describe(result: FileResult | undefined): { tag: ReactNode; detail?: ReactNode } {
  switch (result?.step) {
    case undefined:
      return { tag: <Tag>Not sent</Tag> };
    case "refused":
      return { tag: <Tag tone="fail">Not imported</Tag>, detail: <RefusalNotice refusal={result.refusal} /> };
    case "cancelled":
      if (!result.sentWhole) return { tag: <Tag>Cancelled</Tag> };
      return {
        tag: <Tag tone="unknown">Cancelled late</Tag>,
        detail: <p className="text-soft">All of it had been sent, so it may still be imported.</p>,
      };
    case "imported": {
      const summary = <ImportSummary imported={result.imported} />;
      if (!result.existed) return { tag: <Tag tone="pass">Imported</Tag>, detail: summary };
      return {
        tag: <Tag>Already imported</Tag>,
        detail: (
          <>
            <p className="text-soft">
              It came <RelativeTime at={result.imported.at} /> as <Text>{result.imported.filename}</Text>, so
              nothing was added.
            </p>
            {summary}
          </>
        ),
      };
    }
  }
}

export function FileResults({ files, results }: { files: File[]; results: FileResult[] }): ReactNode {
  if (files.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <ul aria-label="Files" tabIndex={0} className="divide-y rounded-lg border">
      {files.map((file, index) => {
        const { tag, detail } = describe(results[index]);
        return (
          <li key={index} className="space-y-1 px-3 py-2">
            <div className="flex items-start justify-between gap-3">
              <Text className="font-medium">{file.name}</Text>
              {tag}
            </div>
            {detail}
          </li>
        );
      })}
    </ul>
  );
}
