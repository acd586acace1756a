import { OctagonPause, Unplug } from "lucide-react";
import { type ReactNode, useState } from "react";
import { codeOf, useOverlayCode } from "@/components/api/on-demand";
import { Button } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Halt } from "@/lib/contracts/account";
import { causeOfOutage } from "./outage";
import { useConsole } from "./use-console";
import { usePulsePolling } from "./use-pulse";

const HALT_DIALOG = codeOf("the halt switch", () => import("@/components/settings/accounts/halt-dialog"));

function HaltBanner({ halt: { by, at, reason } }: { halt: Halt }): ReactNode {
  const { can } = useConsole();
  const [resuming, setResuming] = useState(false);
  const close = (): void => setResuming(false);
  const dialog = useOverlayCode(HALT_DIALOG, resuming, close);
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
      {dialog && <dialog.HaltDialog halted={false} onClose={close} />}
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
          <Unplug className="mt-0.75 size-3.5 shrink-0" />
          <span>
            <Text className="font-semibold">{causeOfOutage(error)}</Text> What you see may be out of date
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
