import type { ReactNode } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { formatBytes } from "../describe-file";
import { Reading } from "../preview/file-preview";

export function UploadProgress({ sentBytes, bytes }: { sentBytes: number; bytes: number }): ReactNode {
  const percent = bytes === 0 ? 100 : Math.floor((100 * sentBytes) / bytes);
  return (
    <>
      <ProgressBar label="Upload" percent={percent} />
      {percent < 100 ? (
        <p className="text-soft tabular-nums">
          Sent {formatBytes(sentBytes)} of {formatBytes(bytes)}
        </p>
      ) : (
        <Reading>Reading the file…</Reading>
      )}
    </>
  );
}
