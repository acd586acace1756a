"use client";

import { ArrowLeft, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { EraseLink } from "@/components/erasure/erase-link";
import { RecordsFrame } from "@/components/records/records-frame";
import { Section } from "@/components/settings/section";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { DownloadOriginal, MaterialView } from "@/components/statements/material-view";
import { Button, buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Loaded } from "@/components/ui/states";
import { MaterialList } from "./material-list";
import { titleOf } from "./material-title";

const open = (material: string | null): void => setUrlParams({ material }, "push");

function OpenMaterial({ id }: { id: string }): ReactNode {
  const query = useApi(
    "GET /materials/{id}",
    { account: useConsole().account.id, params: { id } },
    { staleTime: Infinity },
  );
  const actions = (
    <div className="flex flex-wrap gap-2">
      <EraseLink kind="material" id={id} />
      <DownloadOriginal id={id} />
      <PageLink to="/records/new" params={{ material: id }} className={buttonClass({ size: "sm" })}>
        <PenLine /> Start a statement from it
      </PageLink>
    </div>
  );
  return (
    <div className="w-full max-w-6xl space-y-2">
      <Button variant="ghost" size="sm" className="-ml-2" onClick={() => open(null)}>
        <ArrowLeft /> All materials
      </Button>
      <Loaded query={query} what="the material">
        {(material) => (
          <Card title={<FoldedText room={200}>{titleOf(material)}</FoldedText>} aside={actions}>
            <MaterialView material={material} />
          </Card>
        )}
      </Loaded>
    </div>
  );
}

export function MaterialsScreen(): ReactNode {
  const id = useUrlParams().get("material");
  return (
    <RecordsFrame>
      {id ? (
        <OpenMaterial key={id} id={id} />
      ) : (
        <Section
          wide
          title="Materials"
          lead="The emails and texts that statements quote. Each is kept exactly as it came."
        >
          <MaterialList onOpen={open} />
        </Section>
      )}
    </RecordsFrame>
  );
}
