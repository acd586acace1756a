import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { ReadingProblem, ShownRow, TablePreview, TableSettings } from "@/lib/contracts/table";
import { showTime, wallClockOf } from "@/lib/domain/definition/iso-time";
import { nameColumns } from "@/lib/domain/table/column-names";
import { ColumnProfile } from "@/lib/domain/table/column-profile";
import { Notes } from "@/lib/domain/table/notes";
import { quoted } from "@/lib/domain/table/problem";
import type { Cell } from "@/lib/domain/table/row";
import type { WallClock } from "@/lib/domain/table/wall-clock";
import { shorten } from "@/lib/domain/text/phrases";
import { dataRows, onlyRows } from "./data-rows";
import { locateTable, type Table } from "./locate-table";
import { openSheets } from "./open-sheets";
import { refuseUnreadable } from "./refuse-unreadable";
import type { TableFile } from "./table-file";
import { typeRows } from "./type-rows";

const SHOWN_CHARS = 500;

function show(cell: Cell, clock: WallClock): string | null {
  if (typeof cell === "number") return showTime(cell, clock);
  return cell === null ? null : shorten(String(cell), SHOWN_CHARS);
}

async function profileColumns(table: Table, settings: TableSettings): Promise<ColumnProfile[]> {
  const profiles = table.headers.map(() => new ColumnProfile());
  for await (const rows of onlyRows(dataRows(table, settings, new Notes()))) {
    for (const { number, cells } of rows)
      profiles.forEach((profile, index) => profile.add(cells[index] ?? "", number));
  }
  return profiles;
}

/** Reads the whole file twice: once to find the columns' types, and once as a report would with those types. */
export function previewTable(file: TableFile, settings: TableSettings): Promise<Result<TablePreview>> {
  return refuseUnreadable(async () => {
    const located = await locateTable(await openSheets(file, settings), settings, {});
    const { headers } = located.table;
    const names = nameColumns(headers);
    const columns = (await profileColumns(located.table, settings))
      .map((profile, index) => ({
        profile,
        index,
        header: headers[index] ?? "",
        name: names[index] ?? "",
        ...profile.describe(),
      }))
      .filter(({ header, profile }) => header !== "" || !profile.isEmpty);

    const clock = wallClockOf(settings.time_zone);
    const rows: ShownRow[] = [];
    // The first of each kind in each column, since its remedy is that of the rest.
    const problems = new Map<string, ReadingProblem>();
    const onProblem = (problem: ReadingProblem): void => {
      const kind = JSON.stringify([
        problem.setting,
        problem.setting ? null : problem.column,
        problem.row === null,
      ]);
      if (!problems.has(kind)) problems.set(kind, problem);
    };
    if (located.problem) onProblem(located.problem);
    const reading = await typeRows(located, settings, columns, {
      onRow({ number, cells }) {
        if (rows.length < REPORT_LIMITS.previewRows)
          rows.push({ number, cells: cells.map((cell) => show(cell, clock)) });
      },
      onProblem,
    });

    const misfits = columns.flatMap(({ name, profile: { misfit } }) =>
      misfit
        ? [
            `The column ${name} is text, as ${quoted(misfit.text)} in row ${misfit.row} is not a ${misfit.type}.`,
          ]
        : [],
    );
    return ok({
      reading: { ...reading, notes: [...reading.notes, ...misfits] },
      sheets: located.sheets,
      columns: columns.map(({ header, name, type, unknown, unique }) => ({
        header: shorten(header, SHOWN_CHARS),
        name,
        type,
        unknown,
        unique,
      })),
      rows,
      problems: [...problems.values()],
    });
  });
}
