"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { Permitted } from "@/components/datasets/permitted";
import { useDatasets } from "@/components/datasets/use-datasets";
import { useConsole } from "@/components/shell/use-console";
import { Loaded } from "@/components/ui/states";
import type { Definition } from "@/lib/contracts/definition";
import { DefinitionEditor } from "./editor/definition-editor";
import type { Work } from "./editor/work-store";

function toWork({ name, version, document, source }: Definition): Work {
  return { name, baseVersion: version, draft: document, source, yaml: null };
}

function EditDefinition({ name }: { name: string }): ReactNode {
  const found = useApi("GET /definitions/{name}", { account: useConsole().account.id, params: { name } });
  const list = useDatasets();
  return (
    <NamedPage noun="definition" query={found}>
      {(current) => (
        <Loaded query={list} what="the datasets">
          {(datasets) => <DefinitionEditor untouched={toWork(current)} {...{ current, datasets }} />}
        </Loaded>
      )}
    </NamedPage>
  );
}

export function EditDefinitionScreen({ name }: { name: string }): ReactNode {
  return (
    <Permitted to="report.manage">
      <EditDefinition name={name} />
    </Permitted>
  );
}
