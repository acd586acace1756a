import type { ReactNode } from "react";
import { useClock } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { formatNumber } from "@/components/ui/wording";
import { describeWaiting, sealingOf, useLogStatus, type Sealing } from "./sealing";

/** An old answer grows late by itself, so one that could not be refreshed says nothing of the sealer. */
function useSealing(): Sealing | "unknown" | "loading" {
  const { data, isError, dataUpdatedAt } = useLogStatus();
  return useClock((nowMs) => {
    if (isError) return "unknown";
    return data ? sealingOf(data, nowMs - (Date.now() - dataUpdatedAt)) : "loading";
  });
}

export function SealTag(): ReactNode {
  const { data } = useLogStatus({ polls: true });
  switch (useSealing()) {
    case "loading":
      return null;
    case "current":
      return data?.checkpoint ? (
        <Tag tone="pass">{formatNumber(data.size)} sealed</Tag>
      ) : (
        <Tag>Not sealed yet</Tag>
      );
    case "behind":
      return <Tag tone="unknown">Sealing is behind</Tag>;
    case "stopped":
      return <Tag tone="fail">Sealing has stopped</Tag>;
    case "unknown":
      return <Tag tone="unknown">Sealing unknown</Tag>;
  }
}

export function SealWarning(): ReactNode {
  const { data: status } = useLogStatus();
  const sealing = useSealing();
  if (!status || (sealing !== "behind" && sealing !== "stopped")) return null;
  const advice =
    sealing === "behind"
      ? "Events are being written faster than they are sealed."
      : "Tell whoever runs the server.";
  return (
    <Notice tone={sealing === "behind" ? "unknown" : "fail"} role="alert">
      <strong className="font-semibold">
        {sealing === "behind" ? "Sealing is behind." : "Sealing has stopped."}
      </strong>{" "}
      <Text>{status.fault ?? advice}</Text>
      {status.waiting_since && (
        <p>
          Waiting: {describeWaiting(status)}, the oldest written <RelativeTime at={status.waiting_since} />.
          Until an event is sealed, search does not find it and a change to it would leave no trace.
        </p>
      )}
    </Notice>
  );
}
