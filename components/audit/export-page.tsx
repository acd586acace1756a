"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { startDownload } from "@/components/exports/save-file";
import { localTime, TimeField } from "@/components/records/subject/time-field";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { SelectField } from "@/components/ui/field";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { exactTime } from "@/components/ui/time";
import type { PeriodExport } from "@/lib/contracts/audit";
import { toHttpRequest } from "@/lib/contracts/http-request";
import { useLogStatus } from "./sealing";

const FORMATS = {
  csv: {
    label: "CSV, for a spreadsheet",
    hint: "One row for each action, and a column for each allowance. A whole file ends with a row that begins with END.",
  },
  jsonl: {
    label: "JSON Lines, to be verified",
    hint: "Signed, with the proof of every event. obligo verify checks that it is whole and unchanged.",
  },
};

/** From the start of the first day to the start of the day after the last, in this computer's zone. */
function periodOf(from: string, to: string): Omit<PeriodExport, "format"> | undefined {
  const [since, until] = [new Date(`${from}T00:00`), new Date(`${to}T00:00`)];
  until.setHours(24);
  const sound = since.getTime() >= 0 && since < until && until.getFullYear() <= 9999;
  return sound ? { since: since.toISOString(), until: until.toISOString() } : undefined;
}

function useChoice(): { from: string; to: string; format: PeriodExport["format"] } {
  const params = useUrlParams();
  const [today] = useState(() => localTime(new Date().toISOString()).slice(0, 10));
  return {
    from: params.get("from") ?? `${today.slice(0, 8)}01`,
    to: params.get("to") ?? today,
    format: params.get("format") === "jsonl" ? "jsonl" : "csv",
  };
}

export function ExportPage(): ReactNode {
  const account = useConsole().account.id;
  const { format, ...days } = useChoice();
  const period = periodOf(days.from, days.to);
  const stopped = Boolean(useLogStatus().data?.fault);
  // The browser saves the file itself and cannot say why it was refused, so the seal is asked for first.
  const seal = useApiMutation("GET /log/checkpoint");

  function start(query: PeriodExport): void {
    const { path } = toHttpRequest("GET /audit/export", { account, query });
    seal.mutate({ account }, { onSuccess: ({ fault }) => fault ?? startDownload(path) });
  }
  return (
    <Card title="Export a period" className="max-w-xl">
      <p className="text-soft">
        Every action that was <strong className="font-semibold text-ink">proposed</strong> in the period, as
        it stands now: its amounts, who approved it and their roles at the time, the config version, its
        outcome and its proof. Payloads are left out, and erased actions are marked.
      </p>
      <form
        className="grid gap-3 py-1"
        onSubmit={(event) => {
          event.preventDefault();
          if (period) start({ ...period, format });
        }}
      >
        <div className="grid grid-cols-2 gap-3">
          {(["from", "to"] as const).map((end) => (
            <TimeField
              key={end}
              type="date"
              label={end === "from" ? "First day" : "Last day"}
              value={days[end]}
              min="1970-01-02"
              max="9999-12-30"
              onSettle={(day) => setUrlParams({ [end]: day })}
            />
          ))}
        </div>
        <p className={period ? "text-sm text-faint" : "text-sm text-fail"}>
          {period
            ? `From ${exactTime(period.since)} until just before ${exactTime(period.until)}`
            : "The last day must not be before the first."}
        </p>
        <SelectField
          label="Format"
          hint={FORMATS[format].hint}
          value={format}
          onChange={({ target }) => setUrlParams({ format: target.value })}
        >
          {Object.entries(FORMATS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <RefusalNotice refusal={seal.error} />
        {stopped && <Notice tone="fail">Nothing can be exported while sealing has stopped.</Notice>}
        <Button
          type="submit"
          variant="primary"
          className="justify-self-start"
          busy={seal.isPending}
          disabled={!period || stopped}
        >
          {!seal.isPending && <Download />} Export
        </Button>
        <p role="status" className="text-sm text-soft empty:hidden">
          {seal.data?.fault === null && "The download has begun. Your browser shows when it is complete."}
        </p>
      </form>
    </Card>
  );
}
