import { Download, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApiList } from "@/components/api/use-api";
import { Paged } from "@/components/ui/paged";
import { useConsole } from "@/components/shell/use-console";
import { CoverageTag } from "@/components/sources/coverage-tag";
import { Button, buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Dataset, DatasetVersion } from "@/lib/contracts/dataset";
import { toHttpRequest } from "@/lib/contracts/http-request";
import { describeFile } from "./describe-file";
import { RestoreDialog } from "./restore-dialog";
import { ShortDigest } from "./short-digest";

export function DownloadLink({ version: { file, seq } }: { version: DatasetVersion }): ReactNode {
  const { account } = useConsole();
  if (!file) return null;
  const request = { account: account.id, params: { digest: file.digest } };
  return (
    <a
      download
      href={toHttpRequest("GET /files/{digest}/bytes", request).path}
      aria-label={`Download version ${seq}`}
      className={buttonClass({ variant: "ghost", size: "sm" })}
    >
      <Download /> Download
    </a>
  );
}

function VersionRow({ version, dataset }: { version: DatasetVersion; dataset: Dataset }): ReactNode {
  const { seq, file, coverage, published_at, by } = version;
  const [restoring, setRestoring] = useState(false);
  const current = seq === dataset.seq;
  const restorable = useConsole().can("dataset.write") && !current && coverage.status !== "unavailable";
  return (
    <li className="flex flex-wrap items-center gap-x-2 py-2">
      <div className="min-w-0 grow basis-48 space-y-0.5">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium">Version {seq}</span>
          {file?.filename && <Text className="text-soft">{file.filename}</Text>}
          <CoverageTag coverage={coverage} />
          {current && <Tag tone="accent">Current</Tag>}
        </p>
        <p className="text-sm text-faint">
          {describeFile(file)} · <RelativeTime at={published_at} /> by <Text>{by.name}</Text>{" "}
          {file && <ShortDigest digest={file.digest} />}
        </p>
      </div>
      {restorable && (
        <Button
          variant="ghost"
          size="sm"
          aria-label={`Restore version ${seq}`}
          onClick={() => setRestoring(true)}
        >
          <Undo2 /> Restore
        </Button>
      )}
      {restoring && <RestoreDialog dataset={dataset} version={version} onClose={() => setRestoring(false)} />}
      <DownloadLink version={version} />
    </li>
  );
}

export function DatasetVersions({ dataset }: { dataset: Dataset }): ReactNode {
  const request = { account: useConsole().account.id, params: { name: dataset.name } };
  const list = useApiList("GET /datasets/{name}/versions", request, (page) => page);
  return (
    <Card title="Versions">
      <Paged list={list} what="the versions" empty={null}>
        {(versions) => (
          <ul className="divide-y">
            {versions.map((version) => (
              <VersionRow key={version.seq} version={version} dataset={dataset} />
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
