import { RotateCw } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { RunRefusal, useRun } from "@/components/definitions/use-run";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import type { Report } from "@/lib/contracts/report";

/**
 * Runs the current definition on the current data. Where the definition reads the time, corrected data is
 * usually wanted for the same period, so that is offered too.
 */
export function RunAgain({ report: { account, definition, result, next } }: { report: Report }): ReactNode {
  const request = { account, params: { name: definition.name } };
  const { data: current, error } = useApi("GET /definitions/{name}", request);
  const run = useRun();
  const samePeriod = result?.as_of;
  const runAsOf = (asOf?: string): ComponentProps<typeof Button> => ({
    disabled: !current || run.busy,
    onClick: () => current && run.start(current, { asOf }),
  });
  return (
    <>
      <Button variant={next.step === "rerun" ? "primary" : "secondary"} {...runAsOf()}>
        <RotateCw /> {samePeriod ? "Run again, as of now" : "Run again"}
      </Button>
      {samePeriod && <Button {...runAsOf(samePeriod)}>Run again for the same period</Button>}
      <div className="w-full empty:hidden">
        <RefusalNotice refusal={error} />
        <RunRefusal run={run} />
      </div>
    </>
  );
}
