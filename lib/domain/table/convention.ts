import type { ReadingProblem } from "@/lib/contracts/table";
import { listed } from "../text/phrases";
import { cellProblem, type Place, quoted } from "./problem";

/** What a cell means under each convention that can read it. */
export interface Readings<Option extends string, Value> {
  by: Partial<Record<Option, Value>>;
  /** The convention that a cell of this look follows, unless the file gives reason to doubt it. */
  usual?: Option;
}

/** What is known so far of a file's decimal mark, or of its date order. */
export class Convention<Option extends string> {
  private possible: readonly Option[];
  /** The cell that last ruled an option out. */
  proof: Place | null = null;

  constructor(
    readonly setting: "decimal" | "date_order",
    readonly options: readonly Option[],
    private readonly stated?: Option,
  ) {
    this.possible = stated ? [stated] : options;
  }

  get settled(): Option | null {
    return this.possible.length === 1 ? (this.possible[0] ?? null) : null;
  }

  /** Rules out the options that cannot read a cell. False, and nothing changes, if none would be left. */
  learn({ by }: Readings<Option, unknown>, place: Place): boolean {
    const { settled } = this;
    if (settled) return by[settled] !== undefined;
    const left = this.possible.filter((option) => by[option] !== undefined);
    if (left.length === 0) return false;
    if (left.length < this.possible.length) [this.possible, this.proof] = [left, place];
    return true;
  }

  /** Takes over what another has learnt, as far as it agrees with what this one has. */
  adopt({ possible, proof }: Convention<Option>): void {
    const left = this.possible.filter((option) => possible.includes(option));
    if (left.length > 0 && left.length < this.possible.length) [this.possible, this.proof] = [left, proof];
  }

  /** The value on which all options that are left agree. */
  valueOf<Value>({ by }: Readings<Option, Value>): Value | undefined {
    const first = this.possible[0];
    const value = first && by[first];
    return this.possible.length === 1 || this.possible.every((option) => by[option] === value)
      ? value
      : undefined;
  }

  /** Whether a cell would have another value under another option. */
  dependsOn({ by }: Readings<Option, unknown>, value: unknown): boolean {
    return this.options.some((option) => by[option] !== undefined && by[option] !== value);
  }

  allows(option: Option): boolean {
    return this.possible.includes(option);
  }

  ambiguity<Value>(
    { by }: Readings<Option, Value>,
    place: Place,
    show: (value: Value) => string,
  ): ReadingProblem {
    const values = this.possible.flatMap((option) => (by[option] === undefined ? [] : [show(by[option])]));
    const choices = [...this.possible];
    const remedy = `Set ${this.setting} to ${listed(choices.map(quoted), "or")}.`;
    const predicate = `could be ${listed([...new Set(values)], "or")}, and no other cell settles it. ${remedy}`;
    return cellProblem(place, predicate, { setting: this.setting, choices });
  }

  conflict({ by }: Readings<Option, unknown>, place: Place): ReadingProblem {
    const choices = this.options.filter((option) => by[option] !== undefined);
    const needs = `needs ${this.setting} ${listed(choices.map(quoted), "or")}`;
    if (!this.proof) {
      const predicate = `${needs}, but it is set to ${quoted(this.stated ?? "")}.`;
      return cellProblem(place, predicate, { setting: this.setting, choices });
    }
    const { text, row, column } = this.proof;
    const other = `${quoted(text)} in row ${row}, column ${column}`;
    return cellProblem(place, `${needs}, which ${other} rules out. Write them in one way.`);
  }
}
