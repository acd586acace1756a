import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { setUrlParams } from "@/components/shell/url-params";
import { Button } from "@/components/ui/button";
import { CONTROL_CLASS } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import type { PeriodQuery } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";

const CHOICES = [
  { value: "1", label: "Today" },
  { value: "7", label: "7 days" },
  { value: "30", label: "30 days" },
  { value: "90", label: "90 days" },
  { value: "custom", label: "Custom" },
];
const FIELD_CLASS = clsx(CONTROL_CLASS, "h-8 text-ink max-md:h-10");

interface Dates {
  from: string;
  to: string;
  zone: string;
}

function DatesForm(first: Dates): ReactNode {
  const [dates, setDates] = useState(first);
  const zones = new Set([first.zone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return (
    <form
      className="flex w-full flex-wrap items-end gap-2 text-soft"
      onSubmit={(event) => {
        event.preventDefault();
        setUrlParams({ ...dates, days: null }, "push");
      }}
    >
      {(["from", "to"] as const).map((end) => (
        <label key={end} className="grid gap-0.5">
          {end === "from" ? "First day" : "Last day"}
          <input
            type="date"
            required
            value={dates[end]}
            onChange={({ target }) => setDates({ ...dates, [end]: target.value })}
            className={FIELD_CLASS}
          />
        </label>
      ))}
      <label className="grid gap-0.5">
        Time zone
        <select
          value={dates.zone}
          onChange={({ target }) => setDates({ ...dates, zone: target.value })}
          className={clsx(FIELD_CLASS, "w-52")}
        >
          {[...zones].map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </select>
      </label>
      <Button type="submit">Show</Button>
      <p className="py-1.5 text-sm text-faint">At most {OVERVIEW.longestDays} days</p>
    </form>
  );
}

/** `shown` is the period on screen, which custom dates start from. */
export function PeriodPicker({ query, shown }: { query: PeriodQuery; shown: Dates | undefined }): ReactNode {
  const [opened, setOpened] = useState(false);
  const preset =
    (query.from ?? query.to) ? undefined : CHOICES.find(({ value }) => value === String(query.days));
  const custom = opened || !preset;
  const dates = { from: query.from ?? shown?.from ?? "", to: query.to ?? shown?.to ?? "", zone: query.zone };
  return (
    <>
      <Segmented
        label="Period"
        className="max-md:w-full"
        value={custom ? "custom" : preset.value}
        choices={CHOICES}
        onChange={(days) => {
          setOpened(days === "custom");
          if (days !== "custom") setUrlParams({ days, from: null, to: null }, "push");
        }}
      />
      {custom && <DatesForm key={JSON.stringify(dates)} {...dates} />}
    </>
  );
}
