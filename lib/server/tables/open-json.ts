import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Notes } from "@/lib/domain/table/notes";
import { fileProblem, quoted, rowProblem, Unreadable } from "@/lib/domain/table/problem";
import { detached, type Written, type WrittenRow } from "@/lib/domain/table/written";
import { type JsonRecord, type JsonValue, JsonWalker } from "./json-walker";
import { drained, rowTooWide, setCell, type Sheet } from "./sheet";
import type { TextFile } from "./text-file";

type Format = "json" | "jsonl";
type Member = JsonRecord["member"];
/** The place of each key among the columns. */
type Columns = Map<string, number>;

/** What an API puts beside its rows. With other values beside it, an empty array is a cell of a single row. */
const ENVELOPE =
  /count|total|page|next|prev|cursor|more|limit|offset|meta|link|status|^ok$|success|version|generated|exported|^@/i;

async function* recordsOf(text: TextFile, format: Format): AsyncGenerator<JsonRecord[]> {
  const walker = new JsonWalker(format);
  for await (const piece of text.read()) yield* drained(walker.records, () => walker.write(piece));
  yield* drained(walker.records, () => walker.end());
}

function asText(value: JsonValue): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(asText).join(",")}]`;
  if (!(value instanceof Map)) return value.number;
  return `{${[...value].map(([key, each]) => `${JSON.stringify(key)}:${asText(each)}`).join(",")}}`;
}

/** The members of an inner object are columns too, such as `customer.id`. An array is text. */
function eachCell(
  record: Map<string, JsonValue>,
  visit: (key: string, cell: Written) => void,
  prefix = "",
): void {
  for (const [key, value] of record) {
    if (value instanceof Map) eachCell(value, visit, `${prefix}${key}.`);
    else visit(prefix + key, Array.isArray(value) ? asText(value) : value);
  }
}

/** The arrays without elements. The walker keeps no elements, so `filled` tells which had some. */
function emptyMembers(holder: JsonValue, filled: Set<Member>): string[] {
  if (!(holder instanceof Map)) return filled.size > 0 ? [] : [""];
  const empty: string[] = [];
  const others: string[] = [];
  eachCell(holder, (key, cell) => (cell === "[]" && !filled.has(key) ? empty : others).push(key));
  return filled.size > 0 || others.every((key) => ENVELOPE.test(key)) ? empty : [];
}

/** The keys of each array of objects, from the whole file, since any row may bring a new one. None if the format is wrong. */
async function survey(text: TextFile, format: Format): Promise<Map<Member, Columns>> {
  const members = new Map<Member, Columns>();
  const filled = new Set<Member>();
  let holder: JsonValue | undefined;
  let row = 0;
  for await (const records of recordsOf(text, format)) {
    for (const { member, value } of records) {
      if (holder) return new Map();
      if (format === "json" && member === null) {
        holder = value;
        continue;
      }
      row++;
      filled.add(member);
      if (member && !(value instanceof Map)) continue;
      const columns = members.get(member) ?? new Map<string, number>();
      members.set(member, columns);
      if (value instanceof Map)
        eachCell(value, (key) => columns.has(key) || columns.set(detached(key), columns.size));
      if (columns.size > REPORT_LIMITS.fileColumns) throw rowTooWide(row);
    }
    if (filled.size > REPORT_LIMITS.sheets) {
      throw new Unreadable(fileProblem(`The file holds more than ${REPORT_LIMITS.sheets} arrays.`));
    }
  }
  const empty = holder && (members.size > 0 || filled.size === 0) ? emptyMembers(holder, filled) : [];
  for (const member of empty.slice(0, REPORT_LIMITS.sheets)) members.set(member, new Map());
  return members;
}

function sheetOf(text: TextFile, format: Format, member: Member, columns: Columns): Sheet {
  async function* rows(notes: Notes): AsyncGenerator<WrittenRow[]> {
    if (text.note) notes.add(text.note);
    if (member) notes.add(`The rows are those of ${quoted(member)}. Nothing else in the object was read.`);
    let number = 0;
    const toRow = ({ value }: JsonRecord): WrittenRow => {
      number++;
      if (!(value instanceof Map))
        throw new Unreadable(rowProblem(number, 'is not an object, such as {"amount": 1}.'));
      const cells: Written[] = [];
      eachCell(value, (key, cell) => setCell(cells, columns.get(key) ?? columns.size, cell));
      return { number, cells };
    };
    for await (const records of recordsOf(text, format))
      yield records.filter((record) => record.member === member).map(toRow);
  }
  return {
    name: member || null,
    format,
    encoding: text.encoding,
    delimiter: null,
    keys: [...columns.keys()],
    hidden: columns.size === 0,
    rows,
  };
}

export async function openJson(text: TextFile): Promise<Sheet[]> {
  for (const format of ["json", "jsonl"] as const) {
    const members = await survey(text, format);
    if (members.size > 0)
      return [...members].map(([member, columns]) => sheetOf(text, format, member, columns));
  }
  return [];
}
