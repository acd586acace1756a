import type { TableDeclaration } from "@/lib/contracts/definition";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { Reading, ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { bindColumns } from "@/lib/domain/table/bind-columns";
import { fileProblem, Unreadable } from "@/lib/domain/table/problem";
import type { Row } from "@/lib/domain/table/row";
import { locateTable } from "./locate-table";
import { openSheets } from "./open-sheets";
import { refuseUnreadable } from "./refuse-unreadable";
import type { TableFile } from "./table-file";
import { typeRows } from "./type-rows";

function stop(problem: ReadingProblem): never {
  throw new Unreadable(problem);
}

/** Calls `onRow` once for each row of data, in order. A refusal may come after some rows. */
export function readTable(
  file: TableFile,
  table: TableSettings & Pick<TableDeclaration, "columns">,
  onRow: (row: Row) => void,
): Promise<Result<Reading>> {
  return refuseUnreadable(async () => {
    const located = await locateTable(await openSheets(file, table), table, table.columns);
    if (located.problem) stop(located.problem);

    const { headers } = located.table;
    const { columns, problems } = bindColumns(headers, table.columns);
    const [first, ...others] = problems.map(({ message }) => ({ path: "", message }));
    if (first && headers.length > 0) return invalid(first, ...others);

    // JSON without rows has no headers either, and so lacks none.
    const takeRow = first ? () => stop(fileProblem(first.message)) : onRow;
    return ok(await typeRows(located, table, columns, { onRow: takeRow, onProblem: stop }));
  });
}
