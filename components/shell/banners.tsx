import { OctagonPause, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { usePulsePolling } from "./use-pulse";

/** What holds for the whole account, above every page. */
export function Banners(): ReactNode {
  const { data, error } = usePulsePolling();
  const halt = data?.halt;
  return (
    <div role="status">
      {error && (
        <p className="flex gap-2 border-b border-dashed border-unknown bg-unknown-wash px-4 py-1.5 text-unknown">
          <WifiOff className="mt-0.75 size-3.5 shrink-0" />
          <span>
            <strong className="font-semibold">Disconnected.</strong> What you see may be out of date
            {data && (
              <>
                {" "}
                (last heard <RelativeTime at={data.now} />)
              </>
            )}
            . Trying again…
          </span>
        </p>
      )}
      {halt?.halted && (
        <p className="flex max-h-24 gap-2 overflow-y-auto bg-fail-fill px-4 py-1.5 text-white">
          <OctagonPause className="mt-0.75 size-3.5 shrink-0" />
          <span>
            <strong className="font-semibold">Halted: no action can start.</strong>{" "}
            {halt.by && <Text>{halt.by.name}</Text>}
            {halt.at && (
              <>
                , <RelativeTime at={halt.at} />:{" "}
              </>
            )}
            <Text>{halt.reason ?? ""}</Text>
          </span>
        </p>
      )}
    </div>
  );
}
