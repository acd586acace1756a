import { type ReactNode, useEffect, useState } from "react";
import { api } from "@/components/api/api";
import { useApiList } from "@/components/api/use-api";
import { ExportButton } from "@/components/exports/export-button";
import { UrlChoice } from "@/components/records/url-choice";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Text } from "@/components/ui/text";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { goToList, MEMBERS_ID, selectionInWords, STATUSES, useSelection } from "../selection";
import { memberColumns } from "./member-columns";
import { MemberRow } from "./member-row";

const statusChoices = (of: string): { value: string; label: string }[] =>
  STATUSES.map((value) => ({ value, label: `${of}: ${value}` }));

/** The traces behind the count that was chosen. */
export function MemberPane({ id, figures }: { id: string; figures: CohortFigures }): ReactNode {
  const selection = useSelection();
  const request = { account: useConsole().account.id, params: { id }, query: selection };
  const list = useApiList("GET /cohorts/{id}/traces", request, (page) => page);

  // Someone who comes back from a trace wants the list again.
  const [cameForList] = useState(Object.values(selection).some(Boolean));
  useEffect(() => {
    if (cameForList) goToList();
  }, [cameForList]);

  return (
    <section
      aria-label="Traces"
      className="flex shrink-0 flex-col bg-card max-xl:min-h-dvh max-xl:border-t xl:w-104 xl:border-l print:hidden"
    >
      <div className="space-y-2 border-b px-4 py-3">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 id={MEMBERS_ID} tabIndex={-1} className="scroll-mt-3 text-lg font-semibold outline-none">
            <Text>{selectionInWords(selection)}</Text>
          </h2>
          <ExportButton
            name="traces"
            columns={memberColumns(figures.properties.map((property) => property.id))}
            readPage={(page) =>
              api("GET /cohorts/{id}/traces", { ...request, query: { ...selection, ...page } })
            }
          />
        </div>
        <div className="grid grid-cols-2 gap-2">
          <UrlChoice
            param="outcome"
            aria-label="Outcome"
            none="Any outcome"
            choices={statusChoices("Outcome")}
          />
          <UrlChoice
            param="status"
            aria-label="Verdict"
            none="Any verdict"
            choices={statusChoices("Verdict")}
          />
          <UrlChoice
            param="property"
            aria-label="Property"
            none="Each trace’s worst verdict"
            choices={figures.properties.map(({ id: value }) => ({ value, label: value }))}
            className="col-span-2"
          />
        </div>
      </div>
      <div
        key={JSON.stringify(selection)}
        className="relative min-h-0 flex-1 space-y-3 pb-3 xl:overflow-y-auto"
      >
        <Paged list={list} what="the traces" empty={<p className="p-4 text-soft">No trace is like this.</p>}>
          {(members) => (
            <ul className="divide-y border-b">
              {members.map((member) => (
                <MemberRow key={member.number} cohort={id} {...{ member, selection }} />
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </section>
  );
}
