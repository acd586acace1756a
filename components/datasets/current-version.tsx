import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { CoverageTag } from "@/components/sources/coverage-tag";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Dataset } from "@/lib/contracts/dataset";
import { CoverageDialog } from "./coverage-dialog";
import { DownloadLink } from "./dataset-versions";
import { describeFile } from "./describe-file";
import { ShortDigest } from "./short-digest";

export function CurrentVersion({ dataset }: { dataset: Dataset }): ReactNode {
  const { file, coverage, observed_at, ref } = dataset;
  const { can } = useConsole();
  const [declaring, setDeclaring] = useState(false);
  return (
    <Card title="Current version" aside={<DownloadLink version={dataset} />}>
      <Facts>
        <Fact label="File">
          {file?.filename && <Text className="block">{file.filename}</Text>}
          <span className="text-soft">{describeFile(file)}</span>
        </Fact>
        {file && (
          <Fact label="Digest">
            <ShortDigest digest={file.digest} /> <CopyButton text={file.digest} label="Copy the digest" />
          </Fact>
        )}
        <Fact label="Coverage">
          <CoverageTag coverage={coverage} />
        </Fact>
        <Fact label={coverage.status === "unavailable" ? "Tried" : "Data taken"}>
          <RelativeTime at={observed_at} />
        </Fact>
        <Fact label="Cited as">
          <Text mono>{ref}</Text>
        </Fact>
      </Facts>
      {file && can("dataset.write") && (
        <Button size="sm" onClick={() => setDeclaring(true)}>
          Declare coverage or mark unavailable
        </Button>
      )}
      {declaring && <CoverageDialog dataset={dataset} onClose={() => setDeclaring(false)} />}
    </Card>
  );
}
