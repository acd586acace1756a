import type { ReactNode } from "react";
import { SelectField, TextField } from "@/components/ui/field";
import { ChoiceField } from "./choice-field";
import type { MeasureProps } from "./measure-props";

export const LAST_MONTH = { from: "start_of_month - 1mo", to: "start_of_month" };

/** Each ends at a midnight, since no data reaches up to the very moment of a run. */
const PERIODS = [
  { label: "The 7 days before today", from: "start_of_day - 7d", to: "start_of_day" },
  { label: "The 30 days before today", from: "start_of_day - 30d", to: "start_of_day" },
  { label: "Last week", from: "start_of_week - 1w", to: "start_of_week" },
  { label: "This month, before today", from: "start_of_month", to: "start_of_day" },
  { label: "Last month", ...LAST_MONTH },
  { label: "Last quarter", from: "start_of_quarter - 1q", to: "start_of_quarter" },
  { label: "This year, before today", from: "start_of_year", to: "start_of_day" },
];
const OTHER = { label: "Other dates", from: "", to: "" };

export function WindowFields({ measure, columns, errorOf, onChange }: MeasureProps): ReactNode {
  const { window } = measure;
  if (!window) return null;
  const set = (change: Partial<typeof window>): void =>
    onChange({ ...measure, window: { ...window, ...change } });
  const period = PERIODS.find(({ from, to }) => from === window.from && to === window.to) ?? OTHER;
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <ChoiceField
        label="Date column"
        hint="A row with no date is unknown, not outside."
        error={errorOf("window", "column")}
        choices={[...new Set(columns.filter(({ type }) => type === "date").map(({ name }) => name))]}
        value={window.column}
        onChange={(column) => set({ column })}
      />
      <SelectField
        label="Period"
        value={period.label}
        onChange={({ target }) => {
          const { from, to } = PERIODS[target.selectedIndex] ?? OTHER;
          set({ from, to });
        }}
      >
        {[...PERIODS, OTHER].map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </SelectField>
      <TextField
        label="From"
        hint="A date such as 2030-01-01, or as_of - 7d. as_of is the time of the run."
        error={errorOf("window", "from")}
        className="font-mono"
        value={window.from}
        onChange={({ target }) => set({ from: target.value })}
      />
      <TextField
        label="Up to, not including"
        hint="The figure is partial unless the data was taken at this time or later."
        error={errorOf("window", "to")}
        className="font-mono"
        value={window.to}
        onChange={({ target }) => set({ to: target.value })}
      />
    </div>
  );
}
