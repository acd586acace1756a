import type { TableSettings } from "@/lib/contracts/table";
import type { Notes } from "@/lib/domain/table/notes";
import { Unreadable } from "@/lib/domain/table/problem";
import { commonestWidth, filledTexts, isFilled, type WrittenRow } from "@/lib/domain/table/written";
import { CsvSplitter } from "./csv-splitter";
import { drained, type Sheet } from "./sheet";
import type { TextFile } from "./text-file";

type Delimiter = NonNullable<TableSettings["delimiter"]>;

/** In the order that wins a tie: cells hold commas far more often than tabs. */
const DELIMITERS = ["tab", ";", "|", ","] as const;
/** Excel's way to name the delimiter. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i;

function characterOf(delimiter: Delimiter): string {
  return delimiter === "tab" ? "\t" : delimiter;
}

/** Higher the more rows a delimiter splits, and the more evenly. Zero if it makes no table. */
function scoreOf(delimiter: Delimiter, start: string): number {
  const splitter = new CsvSplitter(characterOf(delimiter));
  try {
    splitter.write(`${start}\n`);
  } catch (error) {
    // The rows before the fault still count; if this delimiter wins, reading reports it.
    if (!(error instanceof Unreadable)) throw error;
  }
  const rows = splitter.rows.filter(({ cells }) => cells.some(isFilled));
  const split = rows.filter(({ cells }) => cells.length > 1);
  const width = commonestWidth(split.map(({ cells }) => cells.length));
  const [first] = split;
  // A table of too many columns must be refused, not read as one column. Any delimiter that makes a table still wins.
  if (!first) return splitter.isTooWide ? 0.5 : 0;
  // One column of 1,5 and 2,5, or of names with a stray comma, is not a table under a title.
  const hasHeader = split.slice(0, 5).some((row) => filledTexts(row).some((text) => /^\p{L}/u.test(text)));
  if (first !== rows[0] && (!hasHeader || split.length * 2 < rows.length - rows.indexOf(first))) return 0;
  return split.length + split.filter(({ cells }) => cells.length === width).length;
}

function detectDelimiter(start: string): Delimiter | null {
  const scores = DELIMITERS.map((delimiter) => scoreOf(delimiter, start));
  const best = Math.max(...scores);
  return best === 0 ? null : (DELIMITERS[scores.indexOf(best)] ?? null);
}

export function openCsv(text: TextFile, start: string, stated: Delimiter | undefined): Sheet {
  const [sepLine = "", named] = SEP_LINE.exec(start) ?? [];
  const delimiter =
    stated ?? DELIMITERS.find((each) => characterOf(each) === named) ?? detectDelimiter(start);

  async function* rows(notes: Notes): AsyncGenerator<WrittenRow[]> {
    if (text.note) notes.add(text.note);
    const splitter = new CsvSplitter(delimiter && characterOf(delimiter));
    let skipped = sepLine.length;
    for await (const piece of text.read()) {
      yield* drained(splitter.rows, () => splitter.write(piece.slice(skipped)));
      skipped = 0;
    }
    yield* drained(splitter.rows, () => splitter.end());
  }
  return {
    name: null,
    format: delimiter === "tab" ? "tsv" : "csv",
    encoding: text.encoding,
    delimiter,
    rows,
  };
}
