import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { QueueItem } from "@/lib/contracts/queue";
import { counted } from "@/lib/domain/text/phrases";
import { ActionLink } from "../action-link";
import { StatusTag } from "../status-tag";

const FIRST_SHOWN = 3;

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
  const [unfolded, setUnfolded] = useState(false);
  if (error && !data?.items.length)
    return (
      <Notice tone="unknown">Other actions on this target could not be loaded. There may be some.</Notice>
    );
  if (!data || data.items.length === 0) return null;
  const shown = unfolded ? data.items : data.items.slice(0, FIRST_SHOWN);
  const folded = data.items.length - shown.length;
  return (
    <Card title="Other actions on this target">
      <ul className="space-y-1.5">
        {shown.map(({ id, summary, status, created_at }) => (
          <li key={id} className="flex items-start gap-3">
            <span className="mr-auto min-w-0">
              <ActionLink
                actionId={id}
                className="rounded-xs underline decoration-edge/60 underline-offset-2 hover:text-accent"
              >
                <Text>{summary}</Text>
              </ActionLink>{" "}
              <span className="text-sm text-faint">
                <RelativeTime at={created_at} />
              </span>
            </span>
            <StatusTag status={status} />
          </li>
        ))}
      </ul>
      {folded > 0 && (
        <TextButton className="text-sm" onClick={() => setUnfolded(true)}>
          Show more ({counted(folded, "action")} folded)
        </TextButton>
      )}
      {folded === 0 && data.more && (
        <p className="text-sm text-faint">These are the latest {shown.length}; there are more.</p>
      )}
    </Card>
  );
}
