import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { useApiList } from "@/components/api/use-api";
import { ExportButton } from "@/components/exports/export-button";
import type { Column } from "@/components/exports/to-csv";
import { Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { WantedSource } from "@/lib/contracts/source-list";
import { counted } from "@/lib/domain/text/phrases";
import { RestingCases } from "./resting-cases";

/** Few, so that the published sources stay within reach below. */
const SHOWN = 10;

const COLUMNS: Column<WantedSource>[] = [
  { header: "ref", cell: ({ ref }) => ref },
  { header: "open_cases", cell: ({ open_cases }) => open_cases },
  { header: "wanted_since", cell: ({ since }) => new Date(since) },
];

function Wanted({ wanted: { id, ref, open_cases, since } }: { wanted: WantedSource }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2 -outline-offset-2 hover:bg-well">
        <span className="flex min-w-0 grow basis-56 items-center gap-1.5">
          <ChevronRight className="size-3.5 shrink-0 text-faint group-open:rotate-90" />
          <Text mono className="font-medium not-group-open:line-clamp-2">
            {ref}
          </Text>
        </span>
        <Tag tone="unknown">Never published</Tag>
        <span className="text-soft">
          First wanted <RelativeTime at={since} />
        </span>
        <span className="font-medium">{counted(open_cases, "open case")}</span>
      </summary>
      <div className="space-y-3 px-4 pt-1 pb-3">{open && <RestingCases source={id} />}</div>
    </details>
  );
}

/** Shows only when something is wanted, or when that could not be found out. */
export function WantedSources(): ReactNode {
  const account = useConsole().account.id;
  const list = useApiList("GET /wanted-sources", { account, query: { limit: SHOWN } }, (page) => page);
  if (!list.error && !list.data?.length) return null;
  return (
    <Section
      wide
      title="Wanted, but not published"
      lead="Open cases want these refs, and no observer has said anything of them."
      actions={
        <ExportButton
          name={`${account}-wanted-sources`}
          columns={COLUMNS}
          readPage={(query) => api("GET /wanted-sources", { account, query })}
        />
      }
    >
      <Paged list={list} what="the wanted refs" empty={null}>
        {(items) => (
          <ul aria-label="Wanted refs" className="divide-y overflow-hidden rounded-lg border bg-card">
            {items.map((wanted) => (
              <li key={wanted.id}>
                <Wanted wanted={wanted} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
