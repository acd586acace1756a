import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { SelectField } from "@/components/ui/field";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import type { Cohort } from "@/lib/contracts/cohort";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { counted } from "@/lib/domain/text/phrases";
import { useCohorts } from "../../cohorts/use-choices";
import { useCohort } from "../../cohorts/use-cohort";
import { PreviewResult } from "./preview-result";
import type { Preview } from "./use-preview";

function OnCohort({ cohort, preview }: { cohort: Cohort; preview: Preview }): ReactNode {
  const { draft, result, refresh } = preview;
  if (cohort.status === "judging")
    return <Notice>This cohort is still being judged. The preview follows when it is ready.</Notice>;
  if (cohort.status === "failed")
    return <Notice tone="fail">This cohort could not be judged. Choose another.</Notice>;
  if (!result) return <Notice tone="unknown">Mend the errors to preview the draft.</Notice>;
  return (
    <Loaded query={{ data: result.data, error: result.error, refetch: refresh }} what="the preview">
      {(found) => <PreviewResult found={found} cohort={cohort} draft={draft} onRefresh={refresh} />}
    </Loaded>
  );
}

function OnChosen({ id, preview }: { id: string; preview: Preview }): ReactNode {
  return (
    <Loaded query={useCohort(id)} what="the cohort">
      {(cohort) => <OnCohort cohort={cohort} preview={preview} />}
    </Loaded>
  );
}

export function PreviewPane({ preview }: { preview: Preview }): ReactNode {
  const id = useUrlParams().get("cohort") ?? "";
  const list = useCohorts();

  if (list.data?.length === 0 && id === "")
    return (
      <Notice>
        A preview runs on a cohort, and there is none yet. Save a property set, then{" "}
        <PageLink to="/traces/cohorts/new">make a cohort</PageLink>.
      </Notice>
    );
  return (
    <>
      <SelectField
        label="Cohort"
        hint="Its traces are judged by the draft. Nothing is stored."
        className="truncate"
        value={id}
        onChange={(event) => setUrlParams({ cohort: event.target.value, pane: "preview" })}
      >
        <option value="">{list.isPending ? "Loading…" : "Choose a cohort"}</option>
        {list.data?.map((cohort) => (
          <option key={cohort.id} value={cohort.id}>
            {escapeHidden(cohort.name)} ({counted(cohort.traces, "trace")})
          </option>
        ))}
      </SelectField>
      <RefusalNotice refusal={list.error} />
      {id !== "" && <OnChosen id={id} preview={preview} />}
    </>
  );
}
