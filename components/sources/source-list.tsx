import { Database, SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { useApiList } from "@/components/api/use-api";
import { ExportButton } from "@/components/exports/export-button";
import type { Column } from "@/components/exports/to-csv";
import { SearchBox } from "@/components/review/queue/search-box";
import { EmptyRows } from "@/components/settings/rows";
import { Section } from "@/components/settings/section";
import { formatCount } from "@/components/shell/format-count";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Segmented } from "@/components/ui/segmented";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { SourceLine } from "@/lib/contracts/source-list";
import { CoverageTag } from "./coverage-tag";
import { describeFacts } from "./describe-facts";

const COVERAGES = [
  { value: "", label: "All" },
  { value: "complete", label: "Complete" },
  { value: "partial", label: "Partial" },
  { value: "unavailable", label: "Unavailable" },
] as const;

const COLUMNS: Column<SourceLine>[] = [
  { header: "ref", cell: ({ ref }) => ref },
  { header: "version", cell: ({ version }) => version },
  { header: "coverage", cell: ({ coverage }) => coverage.status },
  { header: "seen", cell: ({ coverage }) => coverage.seen },
  { header: "expected", cell: ({ coverage }) => coverage.expected },
  { header: "facts", cell: (source) => describeFacts(source) ?? "Given" },
  { header: "observed_at", cell: ({ observed_at }) => new Date(observed_at) },
  { header: "observer", cell: ({ by }) => by.name },
  {
    header: "open_cases",
    cell: ({ open_cases }) => (open_cases.more ? formatCount(open_cases) : open_cases.count),
  },
];

function Row({ source, to }: { source: SourceLine; to: string }): ReactNode {
  const { ref, version, coverage, observed_at, by, open_cases: open } = source;
  const unavailable = coverage.status === "unavailable";
  return (
    <Link
      href={to}
      prefetch={false}
      className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 px-4 py-2 -outline-offset-2 hover:bg-well md:grid-cols-[minmax(0,3fr)_minmax(0,3fr)_minmax(0,2fr)_7rem]"
    >
      <span className="max-md:col-span-2">
        <Text mono className="line-clamp-2 font-medium">
          {ref}
        </Text>
        <span className="block truncate text-sm text-faint">
          {version === null ? (
            "No version"
          ) : (
            <Text>{`${unavailable ? "Last known version" : "Version"} ${version}`}</Text>
          )}
        </span>
      </span>
      <span className="flex flex-wrap items-center gap-x-2 text-soft max-md:col-span-2">
        <CoverageTag coverage={coverage} /> {describeFacts(source)}
      </span>
      <span className="text-soft">
        {unavailable ? "Tried" : "Observed"} <RelativeTime at={observed_at} />{" "}
        <span className="text-sm text-faint md:block">
          by <Text>{by.name}</Text>
        </span>
      </span>
      <span className={open.count > 0 ? "text-right font-medium" : "text-right text-faint"}>
        {open.count > 0 ? formatCount(open) : "No"} open {open.count === 1 ? "case" : "cases"}
      </span>
    </Link>
  );
}

export function SourceList(): ReactNode {
  const {
    account: { id: account },
    href,
  } = useConsole();
  const params = useUrlParams();
  const q = params.get("q") || undefined;
  const coverage = COVERAGES.find(({ value }) => value === params.get("coverage"))?.value || undefined;
  const list = useApiList("GET /sources", { account, query: { q, coverage } }, (page) => page);
  const empty =
    (q ?? coverage) ? (
      <EmptyRows icon={SearchX} title="No source fits">
        Search looks for part of a ref.
      </EmptyRows>
    ) : (
      <EmptyRows icon={Database} title="No source has been published">
        Until an observer publishes one, whatever an agent cites is only its own word.
      </EmptyRows>
    );
  return (
    <Section
      wide
      title="Published sources"
      lead="What observers last said of each thing that actions rest on."
      actions={
        <ExportButton
          name={`${account}-sources`}
          columns={COLUMNS}
          readPage={(page) => api("GET /sources", { account, query: { q, coverage, ...page } })}
        />
      }
    >
      <div className="flex gap-2 max-md:flex-col md:items-center">
        <SearchBox q={q} label="Search sources" />
        <Segmented
          label="Coverage"
          value={coverage ?? ""}
          choices={COVERAGES}
          onChange={(value) => setUrlParams({ coverage: value })}
        />
      </div>
      <Paged list={list} what="the sources" empty={empty}>
        {(sources) => (
          <ul aria-label="Sources" className="divide-y overflow-hidden rounded-lg border bg-card">
            {sources.map((source) => (
              <li key={source.id}>
                <Row
                  source={source}
                  to={href("/operations/sources", { ...Object.fromEntries(params), source: source.id })}
                />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
