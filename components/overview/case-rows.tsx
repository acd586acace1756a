import Link from "next/link";
import type { ReactNode } from "react";
import { StatusTag } from "@/components/review/status-tag";
import { useConsole } from "@/components/shell/use-console";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { QueueItem } from "@/lib/contracts/queue";

interface CaseRowProps {
  line: Pick<QueueItem, "id" | "summary" | "actor" | "note" | "created_at"> & { status: string };
  tag: ReactNode;
}

/** An action or a statement, which opens on the review screen. */
export function CaseRow({
  line: { id, summary, actor, note, status, created_at },
  tag,
}: CaseRowProps): ReactNode {
  const { href } = useConsole();
  return (
    <li>
      <Link
        href={href("/review", { action: id, ...(status !== "needs-review" && { view: "decided" }) })}
        prefetch={false}
        className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4 gap-y-0.5 px-4 py-2 -outline-offset-2 hover:bg-well"
      >
        <Text className="line-clamp-2 font-medium max-sm:col-span-2">{summary}</Text>
        <span className="flex max-sm:order-1 sm:justify-end">{tag}</span>
        <span className="line-clamp-2 text-soft max-sm:col-span-2">
          <Text>{actor}</Text> · <Text>{note}</Text>
        </span>
        <span className="pt-0.5 text-right text-sm text-faint max-sm:order-1">
          <RelativeTime at={created_at} />
        </span>
      </Link>
    </li>
  );
}

export function CaseRows({ label, items }: { label: string; items: QueueItem[] }): ReactNode {
  return (
    <ul aria-label={label} className="divide-y overflow-hidden rounded-lg border bg-card">
      {items.map((line) => (
        <CaseRow key={line.id} line={line} tag={<StatusTag status={line.status} />} />
      ))}
    </ul>
  );
}
