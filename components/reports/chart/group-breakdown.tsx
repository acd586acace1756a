import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { CheckboxField, CONTROL_CLASS } from "@/components/ui/field";
import { FoldedText } from "@/components/ui/folded-text";
import { formatNumber } from "@/components/ui/wording";
import type { Group, Measure } from "@/lib/contracts/report-result";
import { counted } from "@/lib/domain/text/phrases";
import { FigureInLine } from "../figure/figure-status";
import { Bar } from "./bar";
import { ChartSection } from "./chart-section";
import { chartedGroups, groupName } from "./charted-groups";
import { FigureTable } from "./figure-table";
import { axisFor } from "./place-bars";

const PAGE = 50;

interface GroupsProps {
  measure: Measure;
  groups: Group[];
}

function GroupName({ group }: { group: Group }): ReactNode {
  return (
    <span className={group.key === null ? "text-unknown italic" : undefined}>
      <FoldedText room={80}>{groupName(group)}</FoldedText>
    </span>
  );
}

function rowsBehind({ limits }: Group): string {
  const named = limits.filter(({ rows }) => rows.length > 0);
  return named
    .map(
      ({ rows, count }) =>
        rows.join(", ") + (count > rows.length ? ` and ${formatNumber(count - rows.length)} more` : ""),
    )
    .join("; ");
}

function GroupChart({ measure, groups }: GroupsProps): ReactNode {
  const { shown, note } = chartedGroups(groups);
  const axis = axisFor(shown);
  return (
    <>
      <ul className="space-y-2">
        {shown.map((group) => (
          <li
            key={JSON.stringify(group.key)}
            className="grid break-inside-avoid grid-cols-1 items-start gap-x-4 @xl:grid-cols-[minmax(0,2fr)_minmax(0,4fr)_minmax(0,5fr)]"
          >
            <GroupName group={group} />
            <Bar figure={group} axis={axis} />
            <FigureInLine figure={group} measure={measure} />
          </li>
        ))}
      </ul>
      {note && <p className="text-soft">{note}</p>}
    </>
  );
}

function GroupTable({ measure, groups }: GroupsProps): ReactNode {
  const [search, setSearch] = useState("");
  const [onlyLimited, setOnlyLimited] = useState(false);
  const [room, setRoom] = useState(PAGE);
  const found = groups.filter(
    (group) =>
      groupName(group).toLowerCase().includes(search.trim().toLowerCase()) &&
      !(onlyLimited && group.status === "complete"),
  );
  const rows = found.slice(0, room).map((group) => ({
    id: JSON.stringify(group.key),
    name: <GroupName group={group} />,
    shown: { measure, figure: group },
    note: rowsBehind(group),
  }));
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 print:hidden">
        <input
          type="search"
          aria-label="Find a group"
          placeholder="Find a group"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className={`${CONTROL_CLASS} h-8`}
        />
        <CheckboxField
          label="Only those with limits"
          checked={onlyLimited}
          onChange={({ target }) => setOnlyLimited(target.checked)}
        />
      </div>
      <FigureTable heading={measure.group_by ?? "Group"} rows={rows} />
      <div className="flex items-center gap-3">
        <p role="status" className="text-soft">
          Showing {formatNumber(rows.length)} of {counted(groups.length, "group")}.
        </p>
        {found.length > room && (
          <Button size="sm" className="print:hidden" onClick={() => setRoom(room * 4)}>
            Show more
          </Button>
        )}
      </div>
    </>
  );
}

export function GroupBreakdown(props: GroupsProps): ReactNode {
  return (
    <ChartSection
      title={`By ${props.measure.group_by ?? "group"}`}
      chart={<GroupChart {...props} />}
      table={<GroupTable {...props} />}
    />
  );
}
