import { OctagonPause, WifiOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { HaltDialog } from "@/components/settings/accounts/halt-dialog";
import { Button } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Halt } from "@/lib/contracts/account";
import { useConsole } from "./use-console";
import { usePulsePolling } from "./use-pulse";

function HaltBanner({ halt: { by, at, reason } }: { halt: Halt }): ReactNode {
  const { can } = useConsole();
  const [resuming, setResuming] = useState(false);
  return (
    <div className="flex items-center gap-3 bg-fail-fill px-4 py-1.5">
      <p className="flex max-h-21 min-w-0 flex-1 gap-2 overflow-y-auto text-white">
        <OctagonPause className="mt-0.75 size-3.5 shrink-0" />
        <span>
          <strong className="font-semibold">Halted: no action can start.</strong>{" "}
          {by && <Text>{by.name}</Text>}
          {at && (
            <>
              , <RelativeTime at={at} />:{" "}
            </>
          )}
          <Text>{reason ?? ""}</Text>
        </span>
      </p>
      {can("account.halt") && (
        <Button size="sm" className="focus-visible:outline-white" onClick={() => setResuming(true)}>
          Resume
        </Button>
      )}
      {resuming && <HaltDialog halted={false} onClose={() => setResuming(false)} />}
    </div>
  );
}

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
      {halt?.halted && <HaltBanner halt={halt} />}
    </div>
  );
}
