import { Download, GitCompareArrows, Pencil, Printer, Scale } from "lucide-react";
import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { suggestName } from "@/components/datasets/names";
import { PageLink } from "@/components/datasets/page-link";
import { saveFile } from "@/components/exports/save-file";
import { useConsole } from "@/components/shell/use-console";
import { Button, buttonClass } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import type { Cohort } from "@/lib/contracts/cohort";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { COHORT_LIST, cohortPath } from "../cohort-origin";
import { DeleteButton } from "../delete-button";

async function saveCsv(cohort: Cohort, figures: CohortFigures): Promise<void> {
  try {
    const { cohortCsv } = await import("./figures-csv");
    const name = `${suggestName(cohort.name) || "cohort"}-${cohort.id}.csv`;
    saveFile({ name, text: cohortCsv(cohort, figures) }, "text/csv");
  } catch {
    toast("Nothing was exported. Reload the page and try again.", "fail");
  }
}

export function CohortActions({ cohort }: { cohort: Cohort }): ReactNode {
  const { id, name, properties, figures } = cohort;
  const { account, can } = useConsole();
  const deletion = useApiMutation("DELETE /cohorts/{id}");
  return (
    <div className="flex flex-wrap gap-2 print:hidden max-sm:[&>a>svg]:hidden">
      {figures && (
        <PageLink to={`${cohortPath(cohort)}/compare`} className={buttonClass()}>
          <GitCompareArrows /> Compare with…
        </PageLink>
      )}
      {can("trace.judge") && (
        <PageLink to="/traces/cohorts/new" params={{ cohort: id }} className={buttonClass()}>
          <Scale /> Judge by other properties
        </PageLink>
      )}
      {can("trace.manage") && (
        <PageLink
          to={`/traces/properties/${properties.name}`}
          params={{ cohort: id }}
          className={buttonClass()}
        >
          <Pencil /> Edit properties
        </PageLink>
      )}
      {figures && (
        <>
          <Button
            aria-label="Export the figures"
            title="Export the figures"
            onClick={() => void saveCsv(cohort, figures)}
          >
            <Download />
          </Button>
          <Button aria-label="Print" title="Print" className="max-sm:hidden" onClick={() => print()}>
            <Printer />
          </Button>
        </>
      )}
      <DeleteButton
        noun="cohort"
        {...{ name, deletion }}
        request={{ account: account.id, params: { id } }}
        list={COHORT_LIST.path}
      >
        Its report and verdicts go for good. Its traces and its properties stay.
      </DeleteButton>
    </div>
  );
}
