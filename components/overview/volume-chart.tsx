import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { formatNumber } from "@/components/ui/wording";
import type { Overview } from "@/lib/contracts/overview";
import { formatDay, sumOf } from "./figures";
import { OUTCOMES } from "./outcomes";

const AXIS = { tick: { fill: "var(--faint)", fontSize: 11 }, tickLine: false, axisLine: false };
const UNKNOWN = { fillOpacity: 0.25, stroke: "var(--unknown)", strokeDasharray: "3 2" };
const TOOLTIP = {
  background: "var(--card)",
  border: "1px solid var(--line)",
  borderRadius: 6,
  padding: "6px 10px",
};

/** For the eye only: the tables beside it hold the same figures. */
export function VolumeChart({ days }: Pick<Overview, "days">): ReactNode {
  const data = days.map(({ day, statuses }) => ({
    day: formatDay(day),
    ...Object.fromEntries(OUTCOMES.map((outcome) => [outcome.name, sumOf(statuses, outcome.statuses)])),
  }));
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={data}
      accessibilityLayer={false}
      margin={{ top: 8 }}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis dataKey="day" minTickGap={16} {...AXIS} />
      <YAxis width="auto" allowDecimals={false} tickFormatter={formatNumber} {...AXIS} />
      <Tooltip
        isAnimationActive={false}
        cursor={{ fill: "var(--well)", stroke: "none" }}
        separator=": "
        contentStyle={TOOLTIP}
        itemStyle={{ color: "var(--soft)", padding: 0 }}
        itemSorter={({ name }) => OUTCOMES.findIndex((outcome) => outcome.name === name)}
      />
      {OUTCOMES.map(({ name, color, fill }) => (
        <Bar
          key={name}
          dataKey={name}
          stackId="day"
          maxBarSize={44}
          isAnimationActive={false}
          fill={color}
          {...(fill === "unknown" && UNKNOWN)}
        />
      ))}
    </BarChart>
  );
}
