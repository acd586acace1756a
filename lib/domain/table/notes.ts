import type { Reading } from "@/lib/contracts/table";
import { counted, listed } from "../text/phrases";

const NAMED_ROWS = 5;

/** What was left out or inferred. A note that holds for a million rows is still one sentence. */
export class Notes {
  readonly cautions: string[] = [];
  /** By column. */
  readonly currencies = new Map<string, Reading["currencies"][number]>();
  private readonly sentences = new Set<string>();
  private readonly tallies = new Map<string, { count: number; rows: number[] }>();

  add(sentence: string): void {
    this.sentences.add(sentence);
  }

  addRow(row: number, statement: string): void {
    const tally = this.tallies.get(statement) ?? { count: 0, rows: [] };
    this.tallies.set(statement, tally);
    if (tally.rows.at(-1) === row) return;
    if (++tally.count <= NAMED_ROWS) tally.rows.push(row);
  }

  list(): string[] {
    const tallied = [...this.tallies].map(([statement, { count, rows }]) => {
      const more = count > rows.length ? [counted(count - rows.length, "other")] : [];
      return `${statement}: ${count === 1 ? "row" : "rows"} ${listed([...rows.map(String), ...more])}.`;
    });
    return [...this.sentences, ...tallied];
  }
}
