import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { JsonView } from "@/components/review/payload/json-view";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button, LINK_CLASS, TextButton } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import { formatNumber } from "@/components/ui/wording";
import type { AuditedCase, AuditEvent } from "@/lib/contracts/audit";
import { shorten } from "@/lib/domain/text/phrases";
import { EvidenceButton } from "./evidence-button";
import { tellEvent } from "./tell-event";

/** More than a closed row can show. */
const LINE_CHARS = 400;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

function CaseLink({ id, kind, title }: AuditedCase): ReactNode {
  const { href, can } = useConsole();
  const words = <Text>{title === null ? `An erased ${kind}` : shorten(title, LINE_CHARS)}</Text>;
  if (kind === "report" && !can("report.inspect")) return <span className="truncate text-soft">{words}</span>;
  return (
    <Link
      href={kind === "report" ? href(`/reports/runs/${id}`) : href("/review", { action: id })}
      prefetch={false}
      className={clsx(LINK_CLASS, "truncate py-0.5 font-normal")}
    >
      {words}
    </Link>
  );
}

function Entry({ event: { index, type, at, case: about, leaf } }: { event: AuditEvent }): ReactNode {
  const onlyCase = {
    case: about?.id ?? null,
    target: null,
    kind: null,
    type: null,
    by: null,
    since: null,
    until: null,
  };
  return (
    <div className="col-span-full space-y-2 pt-2 pb-1">
      <Facts>
        <Fact label="Place in the log">{formatNumber(index)}</Fact>
        <Fact label="Time">{exactTime(at)}</Fact>
        <Fact label="Event">
          <Text mono>{type}</Text>
        </Fact>
        {about && (
          <Fact label="Case">
            <Text mono>{about.id}</Text> ·{" "}
            <TextButton onClick={() => setUrlParams(onlyCase, "push")}>Show all its events</TextButton>
          </Fact>
        )}
      </Facts>
      {about && <EvidenceButton kind={about.kind} id={about.id} />}
      {leaf && <JsonView value={leaf} />}
    </div>
  );
}

export function EventRow({ event, open }: { event: AuditEvent; open: boolean }): ReactNode {
  const { index, at, case: about, happening } = event;
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-4 py-1.5 pr-1.5 pl-4 md:grid-cols-[11rem_minmax(0,3fr)_minmax(0,2fr)_auto]">
      <time dateTime={at} title={exactTime(at)} className="text-sm text-soft tabular-nums max-md:self-center">
        {TIME.format(new Date(at))}
      </time>
      <p className={clsx("max-md:col-span-2", !about && "md:col-span-2", !open && "line-clamp-3")}>
        {happening.of === "damage" && (
          <>
            <Tag tone="fail">Tampered with</Tag>{" "}
          </>
        )}
        <Text>{open ? tellEvent(event) : shorten(tellEvent(event), LINE_CHARS)}</Text>
      </p>
      {about && (
        <p className="flex max-md:col-span-2">
          <CaseLink {...about} />
        </p>
      )}
      <Button
        variant="ghost"
        size="sm"
        aria-expanded={open}
        aria-label={`Entry ${index}`}
        onClick={() => setUrlParams({ entry: open ? null : String(index) })}
        className="max-md:col-start-2 max-md:row-start-1"
      >
        Entry <ChevronRight className={clsx(open && "rotate-90")} />
      </Button>
      {open && <Entry event={event} />}
    </li>
  );
}
