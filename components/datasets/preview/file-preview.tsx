import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Loaded } from "@/components/ui/states";
import { PreviewTable } from "./preview-table";
import { previewQuery } from "./preview-query";
import { ReadingProblems, type Settling } from "./reading-problems";
import { writeSettings } from "./reading-settings";
import { ReadingSummary } from "./reading-summary";
import { SettingFields } from "./setting-fields";

export function Reading({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="flex items-center gap-2 text-soft">
      <LoaderCircle className="size-3.5 shrink-0 motion-safe:animate-spin" /> {children}
    </p>
  );
}

/** How a file reads, with the means to settle what is ambiguous in it. */
export function FilePreview({ digest, ...settling }: Settling & { digest: string }): ReactNode {
  const { account } = useConsole();
  const file = useQuery({
    ...previewQuery(account.id, digest, settling.settings),
    placeholderData: keepPreviousData,
  });
  const settled = Object.keys(writeSettings(settling.settings)).length > 0;
  const problems = file.data?.preview.problems ?? [];
  return (
    <div className="flex flex-col gap-3">
      <Loaded query={file} what="the preview">
        {({ preview }) => (
          <>
            <ReadingSummary preview={preview} />
            {file.isPlaceholderData ? (
              <Reading>Reading the file again…</Reading>
            ) : (
              <ReadingProblems problems={problems} {...settling} />
            )}
            <PreviewTable preview={preview} />
          </>
        )}
      </Loaded>
      <SettingFields sheets={file.data?.preview.sheets ?? []} {...settling} />
      {(settled || problems.length > 0) && (
        <p className="text-sm text-faint">
          The file is never changed. Reading settings are kept in each definition: those that you choose here
          go into the form when you define a report from it. A problem in one column stops only the reports
          that use that column.
        </p>
      )}
    </div>
  );
}
