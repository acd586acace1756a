"use client";

import { Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { Paged } from "@/components/ui/paged";
import { ReportsFrame } from "@/components/reports/reports-frame";
import { Rows } from "@/components/settings/rows";
import { ReadOnly, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { CoverageTag } from "@/components/sources/coverage-tag";
import { Empty } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Dataset } from "@/lib/contracts/dataset";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { counted } from "@/lib/domain/text/phrases";
import { describeFile, formatBytes } from "./describe-file";
import { LinkedRow } from "./linked-row";
import { Permitted } from "./permitted";
import { UploadButton } from "./upload/upload-button";

function DatasetRow({ dataset }: { dataset: Dataset }): ReactNode {
  const { name, file, coverage, published_at, by, definitions } = dataset;
  return (
    <LinkedRow to={`/reports/datasets/${name}`} title={name} note={describeFile(file)}>
      <span>
        <CoverageTag coverage={coverage} />
      </span>
      <span>
        Published <RelativeTime at={published_at} />{" "}
        <span className="text-sm text-faint lg:block">
          by <Text>{by.name}</Text>
        </span>
      </span>
      <span className="lg:text-right">
        {definitions.length === 0
          ? "No definition reads it"
          : `Read by ${counted(definitions.length, "definition")}`}
      </span>
    </LinkedRow>
  );
}

function DatasetList(): ReactNode {
  const { account, can } = useConsole();
  const list = useApiList("GET /datasets", { account: account.id }, (page) => page);
  const writable = can("dataset.write");
  const empty = (
    <Empty icon={Sheet} title="No datasets yet">
      {writable
        ? `Upload a file, or drop one on this page: CSV, TSV, Excel (XLSX), JSON or JSON Lines, up to ${formatBytes(REPORT_LIMITS.fileBytes)}.`
        : "A manager or an operator can upload one, and an observer can push one."}
    </Empty>
  );
  return (
    <Section
      wide
      title="Datasets"
      lead="The files that reports read. Every version is kept exactly as it came."
      actions={writable ? <UploadButton /> : <ReadOnly />}
    >
      <Paged list={list} what="the datasets" empty={empty}>
        {(datasets) => (
          <Rows label="Datasets">
            {datasets.map((dataset) => (
              <DatasetRow key={dataset.name} dataset={dataset} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

export function DatasetsScreen(): ReactNode {
  return (
    <ReportsFrame>
      <Permitted to="dataset.list">
        <DatasetList />
      </Permitted>
    </ReportsFrame>
  );
}
