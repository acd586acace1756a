import { DECIMAL_MARKS, type DecimalMark, parseNumber } from "./parse-number";
import { isUnknownValue } from "./unknown-cell";
import { textOf, type Written, type WrittenRow } from "./written";

/** Under either decimal mark, which may not be known yet. Doubles will do: these only recognise totals. */
type Amount = Record<DecimalMark, number>;

export interface Agreement {
  /** The row's numbers other than zero. */
  numbers: number;
  /** Those of them that equal the sum above. */
  sums: number;
  /** How many rows were added up. */
  rows: number;
}

function amountOf(cell: Written): Amount | undefined {
  const parsed = parseNumber(cell);
  if (parsed === undefined) return undefined;
  if (typeof parsed === "string") return { ".": Number(parsed), ",": Number(parsed) };
  return { ".": Number(parsed.by["."]), ",": Number(parsed.by[","]) };
}

/** NaN unless it is such as -12.50. 1.234 is not, as it may be more than a thousand. Quicker than `Number`. */
function plainValue(text: string): number {
  const isNegative = text.charCodeAt(0) === 45;
  let digits = 0;
  let scale = 0;
  for (let at = isNegative ? 1 : 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      scale *= 10;
    } else if (digit === -2 && scale === 0) scale = 1;
    else return NaN;
  }
  return scale === 1000 || text.length > 30 ? NaN : (isNegative ? -digits : digits) / (scale || 1);
}

/** A total may be rounded to cents where its rows are not. */
function isClose(a: number, b: number): boolean {
  return a !== 0 && Math.abs(a - b) <= Math.min(0.0051, Math.abs(a) / 1000) + Math.abs(a) * 1e-10;
}

/** The sum of each column of numbers, over all rows so far and since each recent subtotal. */
export class RunningSums {
  /** Null once a column has shown text. */
  private readonly totals: (Amount | null)[];
  private rows = 0;
  private readonly marks: { totals: (Amount | null)[]; rows: number }[] = [];

  constructor(width: number) {
    this.totals = Array.from({ length: width }, () => ({ ".": 0, ",": 0 }));
  }

  add({ cells }: WrittenRow): void {
    this.rows++;
    for (let index = 0; index < this.totals.length; index++) {
      const total = this.totals[index];
      const cell = cells[index];
      if (!total || !cell) continue;
      const value = plainValue(typeof cell === "string" ? cell : cell.number);
      if (!Number.isNaN(value)) {
        total["."] += value;
        total[","] += value;
        continue;
      }
      const amount = amountOf(cell);
      if (amount) {
        total["."] += amount["."];
        total[","] += amount[","];
      } else if (!isUnknownValue(textOf(cell))) this.totals[index] = null;
    }
  }

  /** Starts a new section, after a subtotal. */
  mark(): void {
    this.marks.unshift({ totals: this.totals.map((total) => total && { ...total }), rows: this.rows });
    this.marks.splice(20);
  }

  /** With all rows above, or with those since a subtotal, whichever agrees best. */
  compare({ cells }: WrittenRow): Agreement {
    const amounts = cells.map(amountOf);
    const numbers = amounts.filter((amount) => amount && (amount["."] || amount[","])).length;
    return [{ totals: [], rows: 0 }, ...this.marks]
      .map((start): Agreement => {
        const sums = amounts.filter((amount, index) => {
          const [total, before] = [this.totals[index], start.totals[index]];
          return (
            amount &&
            total &&
            DECIMAL_MARKS.some((mark) => isClose(amount[mark], total[mark] - (before?.[mark] ?? 0)))
          );
        });
        return { numbers, sums: sums.length, rows: this.rows - start.rows };
      })
      .reduce((best, each) => (each.sums > best.sums ? each : best));
  }

  /** Whether a row that was added holds the sum of all the others. */
  isSumOfOthers({ cells }: WrittenRow): boolean {
    return (
      this.rows > 2 &&
      cells.map(amountOf).some((amount, index) => {
        const total = this.totals[index];
        return (
          amount && total && DECIMAL_MARKS.some((mark) => isClose(amount[mark], total[mark] - amount[mark]))
        );
      })
    );
  }
}
