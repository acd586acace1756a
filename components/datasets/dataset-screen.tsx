"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { EraseLink } from "@/components/erasure/erase-link";
import { ReadOnly } from "@/components/settings/section";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Dataset } from "@/lib/contracts/dataset";
import type { TableSettings } from "@/lib/contracts/table";
import { CurrentVersion } from "./current-version";
import { DatasetReaders } from "./dataset-readers";
import { DatasetVersions } from "./dataset-versions";
import { NamedPage } from "./named-page";
import { PageHeading } from "./page-heading";
import { PageLink } from "./page-link";
import { Permitted } from "./permitted";
import { FilePreview } from "./preview/file-preview";
import { readSettings, SETTING_NAMES, writeSettings } from "./preview/reading-settings";
import { useKeptSettings } from "./preview/use-kept-settings";
import { UploadButton } from "./upload/upload-button";

/** They live in the address. `settings=own` tells "none" from "not chosen yet". */
function useSettings(dataset: Dataset): [TableSettings, (settings: TableSettings) => void] {
  const params = useUrlParams();
  const kept = useKeptSettings(dataset);
  const chosen = ["settings", ...SETTING_NAMES].some((name) => params.has(name));
  const cleared = Object.fromEntries(SETTING_NAMES.map((name) => [name, null]));
  return [
    chosen ? readSettings(Object.fromEntries(params)) : kept,
    (settings) => setUrlParams({ ...cleared, ...writeSettings(settings), settings: "own" }),
  ];
}

function DatasetView({ dataset }: { dataset: Dataset }): ReactNode {
  const { name, file, seq, published_at, by, coverage, definitions } = dataset;
  const { can } = useConsole();
  const [settings, settle] = useSettings(dataset);
  return (
    <>
      <PageHeading
        back={{ name: "Datasets", path: "/reports/datasets" }}
        title={name}
        about={
          <span>
            Version {seq} · published <RelativeTime at={published_at} /> by <Text>{by.name}</Text>
          </span>
        }
        actions={
          <>
            {can("dataset.write") ? <UploadButton into={dataset} /> : <ReadOnly />}
            {file && can("report.manage") && (
              <PageLink
                to="/reports/definitions/new"
                params={{ dataset: name, ...writeSettings(settings) }}
                className={buttonClass({ variant: "primary" })}
              >
                Define a report from this
              </PageLink>
            )}
          </>
        }
      />
      <div className="grid grid-cols-1 items-start gap-3 p-4 md:px-6 xl:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="space-y-3 xl:order-last">
          <CurrentVersion dataset={dataset} />
          <DatasetReaders definitions={definitions} />
        </div>
        <div className="space-y-3">
          {coverage.status === "unavailable" && (
            <Notice tone="unknown">
              This dataset is unavailable, so new reports give no figure from it.
              {file && " The file below is the last that was known."}
            </Notice>
          )}
          {file && (
            <Card title="How it reads">
              <FilePreview key={file.digest} digest={file.digest} settings={settings} onSettle={settle} />
            </Card>
          )}
          <DatasetVersions dataset={dataset} />
          <EraseLink kind="dataset" id={name} />
        </div>
      </div>
    </>
  );
}

export function DatasetScreen({ name }: { name: string }): ReactNode {
  const { account, can } = useConsole();
  const request = { account: account.id, params: { name } };
  const found = useApi("GET /datasets/{name}", request, { enabled: can("dataset.list") });
  return (
    <Permitted to="dataset.list">
      <NamedPage noun="dataset" query={found}>
        {(dataset) => <DatasetView dataset={dataset} />}
      </NamedPage>
    </Permitted>
  );
}
