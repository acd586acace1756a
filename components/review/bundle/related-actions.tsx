import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LINK_CLASS } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { QueueItem } from "@/lib/contracts/queue";
import { ActionLink } from "../action-link";
import { StatusTag } from "../status-tag";

export function UnsettledWarning({ related }: { related: QueueItem[] }): ReactNode {
  const unsettled =
    related.find(({ status }) => status === "unresolved") ??
    related.find(({ status }) => status === "executing");
  if (!unsettled) return null;
  return (
    <Notice tone="unknown">
      <strong className="font-semibold">Another action on this target is {unsettled.status}.</strong> Nobody
      knows yet whether{" "}
      <ActionLink actionId={unsettled.id} className="underline underline-offset-2">
        <Text>{unsettled.summary}</Text>
      </ActionLink>{" "}
      took effect, so this one may repeat it.
    </Notice>
  );
}

export function RelatedActions({
  related: { data, error },
}: {
  related: UseQueryResult<{ items: QueueItem[]; more: boolean }>;
}): ReactNode {
  if (error && !data?.items.length)
    return (
      <Notice tone="unknown">Other actions on this target could not be loaded. There may be some.</Notice>
    );
  if (!data || data.items.length === 0) return null;
  return (
    <Card
      title="Other actions on this target"
      aside={
        data.more && (
          <span className="text-sm text-faint">The latest {data.items.length}; there are more</span>
        )
      }
    >
      <ul className="space-y-1.5">
        {data.items.map(({ id, summary, status, created_at }) => (
          <li key={id} className="flex items-start gap-3">
            <ActionLink actionId={id} className={`${LINK_CLASS} mr-auto min-w-0`}>
              <Text>{summary}</Text>
            </ActionLink>
            <span className="pt-px text-sm text-faint max-sm:hidden">
              <RelativeTime at={created_at} />
            </span>
            <StatusTag status={status} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
