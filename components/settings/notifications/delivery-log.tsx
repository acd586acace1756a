import { type ReactNode, useEffect } from "react";
import { useApiList } from "@/components/api/use-api";
import { UrlChoice } from "@/components/records/url-choice";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { exactSpan } from "@/components/ui/wording";
import type { Channel } from "@/lib/contracts/notification-channel";
import { DeliveryStatus } from "@/lib/contracts/notification-delivery";
import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { Rows } from "../rows";
import { PANEL_CLASS, Section } from "../section";
import { DeliveryRow, STATUSES } from "./delivery-row";

interface DeliveryLogProps {
  channels: Channel[];
  /** The log is read again whenever the channels have been, so that the two agree. */
  channelsReadAt: number;
}

export function DeliveryLog({ channels, channelsReadAt }: DeliveryLogProps): ReactNode {
  const account = useConsole().account.id;
  const params = useUrlParams();
  const channel = params.get("channel") || undefined;
  const status = DeliveryStatus.safeParse(params.get("status")).data;
  const list = useApiList(
    "GET /notification-deliveries",
    { account, query: { channel, status } },
    (page) => page,
  );
  const { refetch } = list;
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, channelsReadAt]);

  const filters = (
    <>
      <div className="w-44">
        <UrlChoice
          aria-label="Channel"
          param="channel"
          none="All channels"
          choices={channels.map(({ id, name }) => ({ value: id, label: escapeHidden(name) }))}
        />
      </div>
      <div className="w-36">
        <UrlChoice
          aria-label="Status"
          param="status"
          none="Any status"
          choices={DeliveryStatus.options.map((value) => ({ value, label: STATUSES[value].word }))}
        />
      </div>
    </>
  );
  const empty = (
    <p className={`${PANEL_CLASS} px-4 py-6 text-center text-soft`}>
      {channel || status ? "No delivery matches these filters." : "Nothing has been sent."}
    </p>
  );
  return (
    <Section
      title="Deliveries"
      lead={`Newest first, for ${exactSpan(NOTIFICATION_LIMITS.keptMs)}.`}
      actions={filters}
    >
      <Paged list={list} what="the deliveries" empty={empty}>
        {(items) => (
          <Rows label="Deliveries">
            {items.map((delivery) => (
              <DeliveryRow
                key={delivery.id}
                delivery={delivery}
                channel={channels.find(({ id }) => id === delivery.channel)}
              />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
