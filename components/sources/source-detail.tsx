import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { useApi } from "@/components/api/use-api";
import { ExportButton } from "@/components/exports/export-button";
import { CASE_COLUMNS } from "@/components/overview/case-columns";
import { ValueView } from "@/components/review/payload/value-view";
import { Section } from "@/components/settings/section";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Source } from "@/lib/contracts/source";
import { CoverageTag } from "./coverage-tag";
import { RestingCases } from "./resting-cases";
import { SourceChanges } from "./source-changes";

const WARNINGS = {
  partial: "The observer read only part of this source. What is missing here may still exist.",
  unavailable:
    "The observer could not read this source, so what it holds now is unknown. That does not mean that it is empty.",
};

function SourceFacts({ source: { facts, coverage } }: { source: Source }): ReactNode {
  if (!facts)
    return <p className="text-soft">No facts were given for this version, so no check can read any.</p>;
  if (Object.keys(facts).length > 0) return <ValueView value={facts} />;
  return (
    <p className="text-soft">
      {coverage.status === "complete"
        ? "Empty: the observer read all of it, and found nothing."
        : "There was nothing in what was read."}
    </p>
  );
}

function Latest({ source }: { source: Source }): ReactNode {
  const { ref, version, coverage, observed_at, by } = source;
  const unavailable = coverage.status === "unavailable";
  return (
    <div className="w-full max-w-6xl space-y-3">
      <div className="space-y-1">
        <h2 className="font-mono text-lg font-semibold">
          <FoldedText room={200}>{ref}</FoldedText>
        </h2>
        <p className="flex flex-wrap items-center gap-x-2 text-soft">
          <CoverageTag coverage={coverage} />
          <span>
            {unavailable ? "Tried" : "Observed"} <RelativeTime at={observed_at} /> by <Text>{by.name}</Text>
          </span>
        </p>
      </div>
      {coverage.status !== "complete" && <Notice tone="unknown">{WARNINGS[coverage.status]}</Notice>}
      {version !== null && (
        <Card
          title={<Text>{`${unavailable ? "Last known facts, of" : "Facts of"} version ${version}`}</Text>}
        >
          <SourceFacts source={source} />
        </Card>
      )}
    </div>
  );
}

export function SourceDetail({ id }: { id: string }): ReactNode {
  const { account, href } = useConsole();
  const filters = [...useUrlParams()].filter(([name]) => name !== "source");
  const request = { account: account.id, params: { source: id } };
  const query = useApi("GET /sources/{source}", request);
  return (
    <>
      <Link
        href={href("/operations/sources", Object.fromEntries(filters))}
        className="-mb-4 flex items-center gap-1 self-start py-0.5 text-soft hover:text-ink"
      >
        <ArrowLeft className="size-3.5" /> All sources
      </Link>
      <Loaded query={query} what="the source">
        {(source) => (
          <>
            <Latest source={source} />
            <Section
              wide
              title="Open cases"
              lead="Actions that rest on this source and have not started."
              actions={
                <ExportButton
                  name={`${account.id}-open-cases`}
                  columns={CASE_COLUMNS}
                  readPage={(page) => api("GET /sources/{source}/cases", { ...request, query: page })}
                />
              }
            >
              <RestingCases source={id} />
            </Section>
            <Section wide title="Versions" lead="Each change of version or coverage, newest first.">
              <SourceChanges source={id} />
            </Section>
          </>
        )}
      </Loaded>
    </>
  );
}
