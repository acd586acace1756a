import { useMutation, useQueryClient } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { valueOrThrow } from "@/components/api/api-error";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import type { Report } from "@/lib/contracts/report";
import { reportPath } from "../report-origin";

async function runOnCurrentData({ account, definition }: Report, as_of?: string): Promise<Report> {
  const params = { name: definition.name };
  const { name, version, inputs } = valueOrThrow(await api("GET /definitions/{name}", { account, params }));
  const body = {
    request_id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    definition: name,
    version,
    inputs: Object.fromEntries(inputs.map(({ table, digest }) => [table, digest])),
    as_of,
  };
  return valueOrThrow(await api("POST /reports", { account, body }));
}

/** Where the definition reads the time, corrected data is usually wanted for the same period, so that is offered too. */
export function RunAgain({ report }: { report: Report }): ReactNode {
  const { href } = useConsole();
  const router = useRouter();
  const client = useQueryClient();
  const run = useMutation({
    mutationFn: (asOf: string | undefined) => runOnCurrentData(report, asOf),
    onSuccess: (made) => {
      void client.invalidateQueries();
      router.push(href(reportPath(made)));
    },
  });
  const busy = run.isPending || run.isSuccess;
  const asOf = report.result?.as_of;
  return (
    <>
      <Button
        variant={report.next.step === "rerun" ? "primary" : "secondary"}
        disabled={busy}
        onClick={() => run.mutate(undefined)}
      >
        <RotateCw /> {asOf ? "Run again, as of now" : "Run again"}
      </Button>
      {asOf && (
        <Button disabled={busy} onClick={() => run.mutate(asOf)}>
          Run again for the same period
        </Button>
      )}
      {run.error && (
        <div className="w-full">
          <RefusalNotice refusal={run.error} />
        </div>
      )}
    </>
  );
}
