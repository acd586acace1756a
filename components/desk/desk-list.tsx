import clsx from "clsx";
import { MessageSquare } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Row } from "@/components/review/queue/steady-rows";
import { useSteadyList } from "@/components/review/queue/use-steady-list";
import { PANEL_CLASS } from "@/components/settings/section";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { DeskItem } from "@/lib/contracts/desk";
import { counted, shorten } from "@/lib/domain/text/phrases";
import { useDeskHref } from "./filters";
import { INCIDENTS, KINDS, pathOf } from "./kinds";

/** More than a row can show, so that the browser is not given whole notes to lay out. */
const LINE_CHARS = 300;

function DeskRow({ item, gone }: Row<DeskItem>): ReactNode {
  const href = useDeskHref();
  const { word, tone, icon } = KINDS[item.kind];
  return (
    <li>
      <Link
        href={href(pathOf(item))}
        prefetch={false}
        className="grid grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-4 gap-y-1 px-4 py-2.5 -outline-offset-2 hover:bg-well md:grid-cols-[10.5rem_minmax(0,1fr)_9rem_5rem]"
      >
        <span className="flex self-start">
          {gone ? (
            <Tag>Left this list</Tag>
          ) : (
            <Tag tone={tone} icon={icon}>
              {item.incident_kind ? INCIDENTS[item.incident_kind].word : word}
            </Tag>
          )}
        </span>
        <span className="grid grid-cols-1 gap-0.5 max-md:col-span-2">
          <Text className={clsx("line-clamp-2 font-semibold", gone && "text-faint line-through")}>
            {shorten(item.title, LINE_CHARS)}
          </Text>
          <Text className="line-clamp-2 text-soft">{shorten(item.detail, LINE_CHARS)}</Text>
          {item.last_note && (
            <span className="flex items-center gap-1.5 text-sm text-faint">
              <MessageSquare className="size-3 shrink-0" />
              <span className="shrink-0">{counted(item.notes, "note")} ·</span>
              <Text className="truncate">
                {shorten(`${item.last_note.by.name}: ${item.last_note.text}`, LINE_CHARS)}
              </Text>
            </span>
          )}
        </span>
        <Text
          className={clsx(
            "truncate max-md:col-span-2 max-md:text-sm",
            !item.assignee && "text-faint max-md:hidden",
          )}
        >
          {item.assignee?.name ?? "Unassigned"}
        </Text>
        <span className="text-right text-sm text-soft max-md:col-start-2 max-md:row-start-1">
          <RelativeTime at={item.since} />
        </span>
      </Link>
    </li>
  );
}

export function DeskList({ items }: { items: DeskItem[] }): ReactNode {
  const { rows, pointer } = useSteadyList(items);
  return (
    <ul aria-label="Desk" {...pointer} className={clsx(PANEL_CLASS, "divide-y overflow-hidden")}>
      {rows.map((row) => (
        <DeskRow key={row.item.id} {...row} />
      ))}
    </ul>
  );
}
