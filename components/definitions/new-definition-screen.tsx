"use client";

import { useQuery } from "@tanstack/react-query";
import { Sheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeFile } from "@/components/datasets/describe-file";
import { PageHeading } from "@/components/datasets/page-heading";
import { PageLink } from "@/components/datasets/page-link";
import { Permitted } from "@/components/datasets/permitted";
import { previewQuery } from "@/components/datasets/preview/preview-query";
import { readSettings } from "@/components/datasets/preview/reading-settings";
import { useDatasets } from "@/components/datasets/use-datasets";
import { Rows } from "@/components/settings/rows";
import { Section } from "@/components/settings/section";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { labelOf } from "@/components/ui/wording";
import type { Dataset } from "@/lib/contracts/dataset";
import type { TableDeclaration } from "@/lib/contracts/definition";
import { newMeasure } from "./draft/draft";
import { newTable } from "./draft/edit-draft";
import { DefinitionEditor } from "./editor/definition-editor";
import { useUnsaved, type Work } from "./editor/work-store";

function startWork(name: string, table: TableDeclaration): Work {
  const draft = { title: labelOf(name), tables: { [name]: table }, measures: [newMeasure(name)] };
  return { name: null, baseVersion: 0, draft, source: "", yaml: null };
}

function DatasetChoice({ datasets }: { datasets: Dataset[] }): ReactNode {
  const upload = (
    <PageLink to="/reports/datasets" className={buttonClass({ variant: "primary" })}>
      Go to datasets
    </PageLink>
  );
  return (
    <>
      <PageHeading back={{ name: "Definitions", path: "/reports/definitions" }} title="New definition" />
      {datasets.length === 0 ? (
        <Empty icon={Sheet} title="First upload some data" action={upload}>
          A definition starts from the columns of a dataset.
        </Empty>
      ) : (
        <div className="p-4 md:px-6">
          <Section title="Which dataset does it read?" lead="You can join others to it in the form.">
            <Rows label="Datasets">
              {datasets.map(({ name, file }) => (
                <li key={name} className="flex flex-wrap justify-between gap-x-4 px-4 py-2.5">
                  <PageLink to="/reports/definitions/new" params={{ dataset: name }}>
                    <Text>{name}</Text>
                  </PageLink>
                  <span className="text-faint">{describeFile(file)}</span>
                </li>
              ))}
            </Rows>
          </Section>
        </div>
      )}
    </>
  );
}

function FromDataset(props: { name: string; digest: string; datasets: Dataset[] }): ReactNode {
  const { name, digest, datasets } = props;
  const settings = readSettings(Object.fromEntries(useUrlParams()));
  const file = useQuery(previewQuery(useConsole().account.id, digest, settings));
  const unsaved = useUnsaved().some(({ of }) => of === null);
  const [resumed, setResumed] = useState(unsaved);
  if (resumed && !unsaved) setResumed(false);
  return (
    <Loaded query={file} what="the dataset’s columns">
      {({ preview }) => (
        <DefinitionEditor
          current={null}
          untouched={startWork(name, newTable(preview.columns, settings))}
          datasets={datasets}
        >
          {resumed && (
            <Notice tone="accent">
              This is the definition that you left unsaved. Discard it to start afresh.
            </Notice>
          )}
        </DefinitionEditor>
      )}
    </Loaded>
  );
}

function NewDefinition(): ReactNode {
  const list = useDatasets();
  const name = useUrlParams().get("dataset") ?? "";
  return (
    <Loaded query={list} what="the datasets">
      {(datasets) => {
        const digest = datasets.find((dataset) => dataset.name === name)?.file?.digest;
        if (digest === undefined) return <DatasetChoice datasets={datasets.filter(({ file }) => file)} />;
        return <FromDataset {...{ name, digest, datasets }} />;
      }}
    </Loaded>
  );
}

export function NewDefinitionScreen(): ReactNode {
  return (
    <Permitted to="report.manage">
      <NewDefinition />
    </Permitted>
  );
}
