import Link from "next/link";
import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button, LINK_CLASS } from "@/components/ui/button";
import { useClock } from "@/components/ui/clock";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import type { Tone } from "@/components/ui/tone";
import { formatNumber, labelOf } from "@/components/ui/wording";
import type { Channel } from "@/lib/contracts/notification-channel";
import type { DeliveryStatus, NotificationDelivery } from "@/lib/contracts/notification-delivery";
import { pageAbout } from "@/lib/domain/notification/news";
import { Row } from "../rows";
import { TOPICS } from "./names";

export const STATUSES: Record<DeliveryStatus, { word: string; tone: Tone }> = {
  pending: { word: "Waiting", tone: "unknown" },
  delivered: { word: "Delivered", tone: "pass" },
  failed: { word: "Given up", tone: "fail" },
  skipped: { word: "Skipped", tone: "neutral" },
};

/** Closer than this, a time reads as "just now". */
const IMMINENT_MS = 3000;

function NextTry({ at, retry }: { at: string; retry: boolean }): ReactNode {
  const imminent = useClock((nowMs) => Date.parse(at) - nowMs < IMMINENT_MS);
  if (imminent) return "It is due now.";
  return (
    <>
      {retry ? "Next try" : "Held for a digest, which goes"} <RelativeTime at={at} />.
    </>
  );
}

function Outcome({ delivery }: { delivery: NotificationDelivery }): ReactNode {
  const { status, detail, attempts, digest_size: digestSize, due_at: dueAt } = delivery;
  const { word, tone } = STATUSES[status];
  const facts = [
    status !== "delivered" && detail,
    attempts > 1 && `Tried ${attempts} times.`,
    digestSize > 1 && status !== "skipped" && `In a digest of ${formatNumber(digestSize)}.`,
  ];
  return (
    <>
      <Tag tone={tone}>{word}</Tag>
      <span className="min-w-0 flex-1 px-1 text-sm">
        {facts.filter(Boolean).join(" ")} {dueAt && <NextTry at={dueAt} retry={attempts > 0} />}
      </span>
    </>
  );
}

export function DeliveryRow({
  delivery,
  channel,
}: {
  delivery: NotificationDelivery;
  channel: Channel | undefined;
}): ReactNode {
  const { account, can, href } = useConsole();
  const redeliver = useApiMutation("POST /notification-channels/{id}/redeliveries");
  const { id, topic, stage, about, recipient, status, attempts } = delivery;
  const { path, params } = pageAbout(topic, about);
  const to = [channel?.name, recipient?.name].filter(Boolean).join(" · ");

  function sendAgain(): void {
    redeliver.mutate(
      { account: account.id, params: { id: delivery.channel }, body: { delivery: id } },
      { onSuccess: () => toast("Sending it again."), onError: ({ detail }) => toast(detail, "fail") },
    );
  }
  const title = (
    <>
      {topic === "test" ? (
        TOPICS.test.one
      ) : (
        <Link href={href(path, params)} prefetch={false} className={LINK_CLASS}>
          {TOPICS[topic].one}
        </Link>
      )}
      {stage !== "first" && <Tag>{labelOf(stage)}</Tag>}
    </>
  );
  const note = (
    <>
      {delivery.summary && <Text className="line-clamp-2 text-soft">{delivery.summary}</Text>}
      <Text>{to}</Text> · <RelativeTime at={delivery.created_at} />
    </>
  );
  const again = can("account.manage") && attempts > 0 && status !== "skipped" && (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`Send again: ${TOPICS[topic].one} to ${to}`}
      onClick={sendAgain}
    >
      Send again
    </Button>
  );
  return (
    <Row title={title} note={note} actions={again}>
      <Outcome delivery={delivery} />
    </Row>
  );
}
