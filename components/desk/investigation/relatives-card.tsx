import type { UseQueryResult } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { StatusTag } from "@/components/review/status-tag";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Kin } from "@/lib/contracts/desk";
import type { QueueItem } from "@/lib/contracts/queue";

interface RelativesProps {
  title: string;
  items: Pick<QueueItem, "id" | "summary" | "status" | "created_at">[];
  more: boolean;
}

export function RelativesList({ title, items, more }: RelativesProps): ReactNode {
  const { href } = useConsole();
  if (items.length === 0) return null;
  return (
    <div>
      <h3 className="text-sm font-medium text-faint">{title}</h3>
      <ul aria-label={title} className="-mx-2">
        {items.map(({ id, summary, status, created_at }) => (
          <li key={id}>
            <Link
              href={href(`/operations/actions/${id}`)}
              prefetch={false}
              className="flex items-start justify-between gap-2 rounded-md px-2 py-1.5 hover:bg-well"
            >
              <span className="min-w-0">
                <Text className="line-clamp-2 font-medium">{summary}</Text>
                <span className="text-sm text-faint">
                  <RelativeTime at={created_at} />
                </span>
              </span>
              <StatusTag status={status} />
            </Link>
          </li>
        ))}
      </ul>
      {more && <p className="text-sm text-faint">There are more than these {items.length}.</p>}
    </div>
  );
}

export function RelativesCard({ query }: { query: UseQueryResult<Kin> }): ReactNode {
  const { href } = useConsole();
  return (
    <Card title="Related actions">
      <Loaded query={query} what="the related actions">
        {({ twins, same_target, same_run, stray_effect: stray }) => (
          <>
            {stray && (
              <Notice tone="fail">
                An effect on this target belongs to no action.{" "}
                <Link
                  href={href(`/operations/incidents/${stray.id}`)}
                  prefetch={false}
                  className="font-medium underline"
                >
                  Open the incident
                </Link>
              </Notice>
            )}
            <RelativesList title="Twins" {...twins} />
            <RelativesList title="Same target" {...same_target} />
            <RelativesList title="Same run" {...same_run} />
            {[twins, same_target, same_run].every(({ items }) => items.length === 0) && (
              <p className="text-faint">No twins, and no other action on this target or in this run.</p>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
