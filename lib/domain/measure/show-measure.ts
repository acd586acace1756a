import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Figure, Group, Limit, Measure } from "@/lib/contracts/report-result";
import type { MeasurePlan } from "../definition/plan-measure";
import type { Column } from "../definition/plan-table";
import { counted } from "../text/phrases";
import { cellText, compareCells } from "./cells";
import { decimalText, divide } from "./decimal";
import { blocks } from "./source-limits";
import type { Sums, Tally } from "./tally";

function zeroDenominatorLimit({ scope }: MeasurePlan, { knownRows }: Sums): Limit {
  return {
    code: "zero-denominator",
    table: scope.own.name,
    detail: knownRows === 0 ? "there are no known rows to divide by" : "the denominator adds up to zero",
    remedy: "A rate of nothing is not 0%. Check the data, and the rows that the measure keeps.",
    count: 0,
    rows: [],
  };
}

function showFigure(plan: MeasurePlan, sums: Sums, inherited: Limit[]): Figure {
  const limits = [...(sums.doubts?.limits ?? []), ...inherited];
  const isRate = plan.tool === "rate";
  const none = { status: "blocked", value: null, known_value: null } as const;
  if (limits.some(blocks)) {
    const sides = isRate && { numerator: null, denominator: null };
    const ordered = [...limits.filter(blocks), ...limits.filter((limit) => !blocks(limit))];
    return { ...none, known_rows: null, total_rows: null, ...sides, limits: ordered };
  }

  const { amount, denominator } = sums;
  const counts = {
    known_rows: sums.knownRows,
    total_rows: sums.totalRows,
    ...(isRate && { numerator: decimalText(amount), denominator: decimalText(denominator) }),
  };
  if (isRate && denominator.units === 0n) {
    return { ...none, ...counts, limits: [zeroDenominatorLimit(plan, sums), ...limits] };
  }
  const known_value = decimalText(
    isRate ? divide(amount, denominator, REPORT_LIMITS.quotientPlaces) : amount,
  );
  return limits.length === 0
    ? { status: "complete", value: known_value, known_value, ...counts, limits }
    : { status: "partial", value: null, known_value, ...counts, limits };
}

/** A row whose group is unknown may belong to any, so that none of them is complete. */
function ungroupedLimits({ plan, ungrouped }: Tally, { name, table }: Column): Limit[] {
  const limit = (code: Limit["code"], count: number, why: string, remedy: string): Limit[] =>
    count === 0
      ? []
      : [
          {
            code,
            table,
            detail: `${counted(count, "row")} with no ${why} may belong here`,
            remedy,
            count,
            rows: [],
          },
        ];
  return [
    ...limit("missing-value", ungrouped.noCell, name, `Fill in ${name} in ${table}.`),
    ...limit(
      "unmatched-key",
      ungrouped.noPartner,
      `partner in ${table}`,
      `Give each row of ${plan.scope.own.name} a partner.`,
    ),
  ];
}

function showGroups(tally: Tally, column: Column, tableLimits: Limit[]): Group[] {
  // The measure names these rows once; thousands of groups need not.
  const shared = tableLimits.map(({ sample, ...limit }) => ({ ...limit, rows: [] }));
  const ofNamed = [...ungroupedLimits(tally, column), ...shared];
  return [...tally.groups]
    .sort(([a], [b]) => (a === null ? 1 : b === null ? -1 : compareCells(column, a, b)))
    .map(([key, sums]) => ({
      key: key === null ? null : cellText(column, key),
      ...showFigure(tally.plan, sums, key === null ? shared : ofNamed),
    }));
}

/** A measure that has seen its rows, under the limits of the tables that it reads. */
export function showMeasure(tally: Tally, tableLimits: Limit[]): Omit<Measure, "cautions"> {
  const { plan, window, selected, undecided } = tally;
  const { declared, groupBy } = plan;
  const blocked = tableLimits.some(blocks);
  const selection = blocked
    ? { rows: [], unknown_rows: [] }
    : { rows: selected.names, unknown_rows: undecided.names, sample: selected.shown.sample };
  return {
    id: declared.id,
    title: declared.title ?? declared.id,
    tool: declared.tool,
    unit: declared.unit ?? null,
    meaning: declared.meaning ?? null,
    tables: plan.scope.tableNames,
    window:
      window && declared.window
        ? {
            column: declared.window.column,
            from: new Date(window.from).toISOString(),
            to: new Date(window.to).toISOString(),
          }
        : null,
    group_by: declared.group_by ?? null,
    ...showFigure(plan, tally.whole, tableLimits),
    ...(groupBy && { groups: blocked ? [] : showGroups(tally, groupBy, tableLimits) }),
    ...(plan.tool === "select" && selection),
  };
}
