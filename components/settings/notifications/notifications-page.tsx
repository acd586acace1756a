"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Loaded } from "@/components/ui/states";
import { ChannelsSection } from "./channels-section";
import { DeliveryLog } from "./delivery-log";
import { RoutesSection } from "./routes-section";

/** Deliveries are not in the pulse, or each would have every open console read everything again. */
const REFRESH_MS = 2000;

export function NotificationsPage(): ReactNode {
  const account = useConsole().account.id;
  const channels = useApi("GET /notification-channels", { account }, { refetchInterval: REFRESH_MS });
  return (
    <Loaded query={channels} what="the channels">
      {({ items, can_email }) => (
        <>
          <ChannelsSection channels={items} canEmail={can_email} />
          {items.length > 0 && (
            <>
              <RoutesSection channels={items} />
              <DeliveryLog channels={items} channelsReadAt={channels.dataUpdatedAt} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
