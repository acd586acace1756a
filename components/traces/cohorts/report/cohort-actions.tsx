import { ChevronDown, Download, GitCompareArrows, Pencil, Printer, Scale } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { suggestName } from "@/components/datasets/names";
import { PageLink } from "@/components/datasets/page-link";
import { saveCsv } from "@/components/exports/save-csv";
import { useConsole } from "@/components/shell/use-console";
import { Button, buttonClass } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { Cohort } from "@/lib/contracts/cohort";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { COHORT_LIST, cohortPath } from "../cohort-origin";
import { DeleteButton } from "../delete-button";

function saveFigures(cohort: Cohort, figures: CohortFigures): Promise<void> {
  const name = `${suggestName(cohort.name) || "cohort"}-${cohort.id}.csv`;
  return saveCsv(name, async () => (await import("./figures-csv")).cohortCsv(cohort, figures));
}

function PropertiesMenu({ cohort: { id, properties } }: { cohort: Cohort }): ReactNode {
  const { can, href } = useConsole();
  const router = useRouter();
  if (!can("trace.judge")) return null;
  const open = (path: string) => (): void => router.push(href(path, { cohort: id }));
  return (
    <Menu
      trigger={
        <Button>
          Properties <ChevronDown />
        </Button>
      }
    >
      <MenuItem icon={Scale} onSelect={open("/traces/cohorts/new")}>
        Judge by other properties
      </MenuItem>
      {can("trace.manage") && (
        <MenuItem icon={Pencil} onSelect={open(`/traces/properties/${properties.name}`)}>
          Edit properties
        </MenuItem>
      )}
    </Menu>
  );
}

export function CohortActions({ cohort }: { cohort: Cohort }): ReactNode {
  const { id, name, figures } = cohort;
  const { account } = useConsole();
  const deletion = useApiMutation("DELETE /cohorts/{id}");
  return (
    <div className="flex flex-wrap gap-2 print:hidden max-sm:[&>a>svg]:hidden">
      {figures && (
        <PageLink to={`${cohortPath(cohort)}/compare`} className={buttonClass()}>
          <GitCompareArrows /> Compare with…
        </PageLink>
      )}
      <PropertiesMenu cohort={cohort} />
      {figures && (
        <>
          <Button aria-label="Export the figures" onClick={() => void saveFigures(cohort, figures)}>
            <Download /> <span className="max-sm:hidden">Export</span>
          </Button>
          <Button className="max-sm:hidden" onClick={() => print()}>
            <Printer /> Print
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
