import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { readColumn } from "../definition/compile-expression";
import type { MeasurePlan } from "../definition/plan-measure";
import { connect, PastLimit, transform, type Evaluate, type Frame } from "../definition/term";
import { resolveBound } from "../definition/window-bound";
import type { Row } from "../table/row";
import { counted } from "../text/phrases";
import { detach, identityOf, keyIn, type KnownCell } from "./cells";
import { add, ONE, ZERO, type Decimal } from "./decimal";
import { Doubts } from "./doubts";
import type { Partners } from "./partners";
import { RowList } from "./row-list";

const { groups, limitRows, groupLimitRows, selectedRows } = REPORT_LIMITS;

/** What has been added up for a measure, or for one of its groups. */
export interface Sums {
  totalRows: number;
  knownRows: number;
  /** The total, the numerator or the count. */
  amount: Decimal;
  denominator: Decimal;
  doubts: Doubts | null;
}

function noSums(): Sums {
  return { totalRows: 0, knownRows: 0, amount: ZERO, denominator: ZERO, doubts: null };
}

/** One measure, computed a row at a time. */
export class Tally {
  readonly plan: MeasurePlan;
  readonly window: { from: number; to: number } | null = null;
  readonly whole = noSums();
  readonly groups = new Map<KnownCell | null, Sums>();
  /** Rows of the null group, by why their group is unknown. */
  readonly ungrouped = { noPartner: 0, noCell: 0 };
  readonly selected: RowList;
  readonly undecided: RowList;

  private readonly frame: Frame;
  private readonly inWindow: Evaluate<boolean> = () => true;
  private readonly counts: Evaluate<boolean>;
  private readonly readGroup: Evaluate<KnownCell> | null;

  constructor(plan: MeasurePlan, asOf: number) {
    const { scope, window, where, groupBy } = plan;
    this.plan = plan;
    this.frame = { asOf, cells: [], partner: null, causes: [] };
    this.selected = new RowList(scope.own, { names: selectedRows, sample: true });
    this.undecided = new RowList(scope.own, { names: selectedRows, sample: false });
    if (window) {
      const { clock } = window.column;
      const [from, to] = [resolveBound(window.from, asOf, clock), resolveBound(window.to, asOf, clock)];
      this.window = { from, to };
      this.inWindow = transform(
        readColumn(window.column, scope),
        (at) => from <= Number(at) && Number(at) < to,
      );
    }
    this.counts = where ? connect(false, this.inWindow, where) : this.inWindow;
    this.readGroup = groupBy && transform(readColumn(groupBy, scope), (cell) => identityOf(groupBy, cell));
  }

  add(row: Row, partners: Partners | null): void {
    const { plan, frame } = this;
    const { join } = plan.scope;
    frame.cells = row.cells;
    frame.partner = join && partners && partners.find(keyIn(join.on, row.cells));
    // The rows of a select are those of its window, whether or not it selects them.
    if (plan.tool === "select" && this.inWindow(frame) === false) return;
    if (frame.causes.length > 0) frame.causes = [];
    const counts = this.counts(frame);
    if (counts === false && plan.tool !== "select") return;

    const amount = this.amountOf(row, counts);
    const denominator = plan.tool === "rate" ? plan.denominator(frame) : ZERO;
    if (join && frame.partner === null) frame.causes.push("no-partner");
    const group = this.findGroup();

    // The amount of a row that may not count is worked out only to find what else it lacks.
    const known = counts === null ? null : amount;
    this.addTo(this.whole, row, known, denominator);
    if (group) this.addTo(group, row, known, denominator);
  }

  private addTo(sums: Sums, row: Row, amount: Decimal | null, denominator: Decimal | null): void {
    sums.totalRows++;
    if (this.frame.causes.length > 0) this.doubtsOf(sums).add(row, this.frame.causes);
    if (amount === null || denominator === null) return;
    sums.knownRows++;
    sums.amount = add(sums.amount, amount);
    if (denominator !== ZERO) sums.denominator = add(sums.denominator, denominator);
  }

  private amountOf(row: Row, counts: boolean | null): Decimal | null {
    switch (this.plan.tool) {
      case "total":
        return this.plan.value(this.frame);
      case "rate":
        return this.plan.numerator(this.frame);
      case "select":
        if (counts !== false) (counts ? this.selected : this.undecided).add(row);
        return counts ? ONE : ZERO;
    }
  }

  private findGroup(): Sums | null {
    if (!this.readGroup) return null;
    const key = this.readGroup(this.frame);
    if (key === null) this.ungrouped[this.frame.causes.at(-1) === "no-partner" ? "noPartner" : "noCell"]++;
    let sums = this.groups.get(key);
    if (!sums) {
      if (this.groups.size >= groups) {
        const past = `${this.plan.declared.id} passes the limit of ${counted(groups, "group")}`;
        throw new PastLimit(`${past}. Group by a column with fewer values, or narrow the measure`);
      }
      this.groups.set(detach(key), (sums = noSums()));
    }
    return sums;
  }

  private doubtsOf(sums: Sums): Doubts {
    const isWhole = sums === this.whole;
    sums.doubts ??= new Doubts(this.plan.scope, {
      names: isWhole ? limitRows : groupLimitRows,
      sample: isWhole,
    });
    return sums.doubts;
  }
}
