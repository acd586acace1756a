import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { LINK_CLASS, TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { QueueItem } from "@/lib/contracts/queue";
import { counted, shorten } from "@/lib/domain/text/phrases";
import { ActionLink } from "../action-link";
import { StatusTag } from "../status-tag";

const FIRST_SHOWN = 3;
const MENTION_CHARS = 80;

function findUnsettled(related: QueueItem[]): QueueItem | undefined {
  return (
    related.find(({ status }) => status === "unresolved") ??
    related.find(({ status }) => status === "executing")
  );
}

export function UnsettledWarning({ related }: { related: QueueItem[] }): ReactNode {
  const unsettled = findUnsettled(related);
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

/** For the heading, since the full list may be below the fold. It names the one most likely to be repeated. */
export function RelatedMention({ items, more }: { items: QueueItem[]; more: boolean }): ReactNode {
  if (findUnsettled(items)) return <UnsettledWarning related={items} />;
  const named = items.find(({ status }) => status === "completed") ?? items[0];
  if (!named) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-1.5 text-sm text-soft">
      Also on this target:
      <ActionLink actionId={named.id} className={LINK_CLASS}>
        <Text>{shorten(named.summary, MENTION_CHARS)}</Text>
      </ActionLink>
      <StatusTag status={named.status} />
      <RelativeTime at={named.created_at} />
      {items.length > 1 && <span>and {more ? `${items.length}+` : items.length - 1} more</span>}
    </p>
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
